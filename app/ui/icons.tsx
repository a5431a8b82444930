import sprite from "./icons.svg?url";

/** The ids in icons.svg: line icons on a 24 px grid. Public pages share that one file, which is less than any icon library's runtime. */
export type IconName =
  | "search"
  | "bag"
  | "shop"
  | "lock"
  | "leave"
  | "menu"
  | "close"
  | "globe"
  | "arrow"
  | "up"
  | "down"
  | "mail"
  | "leaf"
  | "pencil"
  | "play"
  | "check"
  | "warning";

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <use href={`${sprite}#${name}`} />
    </svg>
  );
}
