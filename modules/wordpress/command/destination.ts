import { type ItemKey, LIMITS, splitBySize } from "offizin";
import type { Added, Known, Unit } from "offizin/server";
import { keyOf } from "offizin/view";
import type { OldFile } from "./files.ts";
import { Refusal, type SiteApi } from "./site-api.ts";

type Asked = ItemKey & { path?: string | undefined };

/** Where an import writes to. */
export interface Destination {
  lookUp(items: Asked[]): Promise<Map<string, Known>>;
  /** Tells why not, if the file is refused. */
  upload(query: URLSearchParams, bytes: Blob): Promise<OldFile["stored"] | string>;
  add(units: Unit[]): Promise<Added[]>;
  /** Takes a release's check to its end. */
  check(release: string): Promise<void>;
}

export const BYTES_A_CALL = LIMITS.text * 0.9;
export const UNITS_A_CALL = 200;
const KEYS_A_CALL = 2000;
const MAX_CHECKS = 200;

const outcome = ({ item: { type, id } }: Unit, what: Added["outcome"], ...notes: string[]): Added => ({
  type,
  id,
  outcome: what,
  notes,
});

export function onSite(call: SiteApi, name: string): Destination {
  async function lookUp(items: Asked[]): Promise<Map<string, Known>> {
    const known = [];
    // Pages come first, so that one call gives all of them their paths.
    const sorted = items
      .toSorted((one, other) => Number(!one.path) - Number(!other.path))
      .map((item) => ({ item, bytes: 1 }));
    for (const run of splitBySize(sorted, KEYS_A_CALL))
      known.push(...(await call<Known[]>("imports/look-up", { items: run.map(({ item }) => item) })));
    return new Map(known.map((one) => [keyOf(one), one]));
  }
  return {
    lookUp,
    upload: (query, bytes) =>
      call<OldFile["stored"]>(`media?${query}`, bytes).catch(async (error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        // An earlier try, or another run, may have got through.
        const [known] = (await lookUp([{ type: "media", id: query.get("id") ?? "" }])).values();
        return known?.isThere ? known : error.message;
      }),
    add: (units) =>
      call<Added[]>("imports/items", { name, units }).catch((error: unknown) => {
        if (error instanceof Refusal) return units.map((unit) => outcome(unit, "refused", error.message));
        throw error;
      }),
    async check(release) {
      for (let calls = 0; calls < MAX_CHECKS; calls++)
        if ((await call<{ isChecked: boolean }>(`releases/${release}`)).isChecked) return;
    },
  };
}

/** For a dry run: an empty site that takes everything. */
export const nowhere: Destination = {
  lookUp: (items) => Promise.resolve(new Map(items.map((item) => [keyOf(item), { ...item, isThere: false }]))),
  upload: (query) => {
    const [, picture, other] = /\.(?:(jpe?g|png|gif|webp)|(pdf|mp4|webm))$/i.exec(query.get("name") ?? "") ?? [];
    return Promise.resolve(
      picture || other ? { kind: picture ? "image" : "document" } : "The library takes only pictures, PDFs and videos.",
    );
  },
  add: (units) => Promise.resolve(units.map((unit) => outcome(unit, unit.state))),
  check: () => Promise.resolve(),
};
