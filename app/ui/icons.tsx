// Line icons on a 24 px grid. Public pages need a dozen, which is less than any icon library's runtime.
const PATHS = {
  search: "M10.5 17.5a7 7 0 1 1 0-14 7 7 0 0 1 0 14Zm5-2L21 21",
  bag: "M5 8h14l1 13H4L5 8Zm3.5 3V6.5a3.5 3.5 0 0 1 7 0V11",
  shop: "M5 4h14l2 5a3 3 0 0 1-6 0 3 3 0 0 1-6 0 3 3 0 0 1-6 0l2-5Zm0 8v8h14v-8m-9 8v-4.5h4V20",
  lock: "M5.5 11h13v10h-13V11Zm3 0V7a3.5 3.5 0 0 1 7 0v4M12 15v2.5",
  leave: "M10 4H5v16h5m5-12 4 4-4 4m4-4H9",
  menu: "M3 7h18M3 12h18M3 17h18",
  close: "m5 5 14 14M19 5 5 19",
  globe: "M12 21a9 9 0 1 1 0-18 9 9 0 0 1 0 18Zm-9-9h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18Z",
  arrow: "M3 12h17m-6-6 6 6-6 6",
  up: "M12 20V4m-6 6 6-6 6 6",
  down: "M12 4v12m-5-5 5 5 5-5M5 20h14",
  mail: "M3 6h18v13H3V6Zm0 1 9 7 9-7",
  leaf: "M4 21C6 14 10 10 16 7M6.5 16C3 8 10 3 21 3c0 11-6 17-14.5 13Z",
  pencil: "m4 20 1-5L16 4l4 4L9 19l-5 1Zm9.5-13.5 4 4",
  play: "M8 5v14l11-7L8 5Z",
  check: "m4 13 5 5L20 6",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
