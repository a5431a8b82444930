import { type ReactNode, type SyntheticEvent, useEffect, useRef } from "react";
import { Form as RouterForm, useNavigate, useSearchParams } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import type { Message, Translator } from "#domain/messages.ts";
import { Options } from "./inactive.tsx";
import { useChangedQuery } from "./table.tsx";

export interface ListFilter {
  name: string;
  label: string;
  /** What the list shows while nothing is chosen, if not all. */
  any?: string;
  options: { value: string; label: string }[];
}

export const optionsOf = (labels: Record<string, Message>, t: Translator): ListFilter["options"] =>
  Object.entries(labels).map(([value, label]) => ({ value, label: t(label) }));

const TYPING_PAUSE = 300;

/** Search and filters. They live in the address, beside the sorting and the page. */
export function ListFilters({ filters = [], children }: { filters?: ListFilter[]; children?: ReactNode }) {
  const t = useT();
  const [query] = useSearchParams();
  const changed = useChangedQuery();
  const navigate = useNavigate();
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(pause.current), []);

  const apply = ({ currentTarget: form }: SyntheticEvent<HTMLFormElement>, after: number) => {
    clearTimeout(pause.current);
    pause.current = setTimeout(
      () => void navigate(changed(Object.fromEntries(new FormData(form)) as Record<string, string>), { replace: true }),
      after,
    );
  };
  return (
    <RouterForm
      className="list-filters"
      role="search"
      onChange={(event) => apply(event, event.target instanceof HTMLSelectElement ? 0 : TYPING_PAUSE)}
      onSubmit={(event) => {
        event.preventDefault();
        apply(event, 0);
      }}
    >
      <input
        type="search"
        name="q"
        aria-label={t("office.list.search")}
        placeholder={t("office.list.search")}
        maxLength={200}
        defaultValue={query.get("q") ?? ""}
      />
      {filters.map(({ name, label, any, options }) => (
        <select key={`${name}=${query.get(name)}`} name={name} aria-label={label} defaultValue={query.get(name) ?? ""}>
          <option value="">
            {label}: {any ?? t("office.list.all")}
          </option>
          <Options of={options.map(({ value: id, label: text }) => ({ id, name: text }))} />
        </select>
      ))}
      {children}
    </RouterForm>
  );
}
