import { excerpt, getOrInsert } from "offizin";

/** Text from an export must not steer the terminal, or pass for a line of our own. */
const printable = (text: string) => text.replace(/\p{Cc}+/gu, " ");

const LONGEST_DETAIL = 500;
const FEWEST_GROUPED = 4;

/** What holds for many posts stands once, with their ids. */
function linesOf(detail: string, places: string[]): string[] {
  if (!detail || places.length < FEWEST_GROUPED) return places.map((place) => (detail ? `${place}: ${detail}` : place));
  return [
    `${detail} (${places.length} times): ${places.map((place) => place.replace(/(?<=^\w+ \d+) ".*/, "")).join(", ")}`,
  ];
}

/** All that an import could not carry over as it was, by cause. */
export class Report {
  readonly #notes = new Map<string, Map<string, Set<string>>>();
  readonly #counts = new Map<string, number>();

  note(cause: string, place: string, detail = ""): void {
    const details = getOrInsert(this.#notes, cause, () => new Map());
    const told = structuredClone(printable(excerpt(detail, LONGEST_DETAIL)));
    getOrInsert(details, told, () => new Set()).add(structuredClone(printable(place)));
  }

  count(what: string, by = 1): void {
    if (by > 0) this.#counts.set(what, (this.#counts.get(what) ?? 0) + by);
  }

  lines(): string[] {
    return [
      ...[...this.#notes].flatMap(([cause, details]) => [
        "",
        `${cause} (${details.values().reduce((sum, { size }) => sum + size, 0)})`,
        ...[...details].flatMap(([detail, places]) => linesOf(detail, [...places])).map((line) => `  ${line}`),
      ]),
      ...(this.#counts.size > 0 ? ["", "Also left out"] : []),
      ...[...this.#counts].map(([what, count]) => `  ${what}: ${count}`),
    ];
  }
}

/** Prints how far a step has come: in place on a terminal, and elsewhere at each tenth. */
export function progress(what: string, total: number): (done?: number) => void {
  let count = 0;
  const tenth = (done: number) => Math.floor((10 * done) / total);
  return (done = 1) => {
    count += done;
    if (process.stdout.isTTY) process.stdout.write(`\r${what}: ${count} of ${total}${count >= total ? "\n" : ""}`);
    else if (tenth(count) > tenth(count - done)) console.log(`${what}: ${count} of ${total}`);
  };
}
