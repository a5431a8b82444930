import { ROUTES } from "#domain/addresses/routes.ts";
import { DEMO_AUTHOR, DEMO_ROW } from "#domain/derived/leftovers.ts";
import { fold } from "#domain/folding.ts";
import { storing } from "#modules/places/services/postal-codes.ts";
import { stockists } from "#modules/places/services/schema.ts";
import { readSnapshot } from "#worker/platform/content/queries.ts";
import { atomically, database } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { write } from "#worker/services/content/write.ts";
import { asSystem } from "#worker/services/context.ts";
import { readBytes } from "./files.ts";

// The stockists are fictional, and the coordinates are made up to lie roughly where the towns do.

const STOCKISTS = [
  ["Linden-Apotheke (fiktiv)", "80331", "München"],
  ["Reformhaus Beispiel (fiktiv)", "81667", "München"],
  ["Dom-Apotheke (fiktiv)", "85354", "Freising"],
  ["Kräuter-Apotheke (fiktiv)", "87435", "Kempten"],
  ["Elb-Apotheke (fiktiv)", "01067", "Dresden"],
] as const;

export async function loadPlaces(env: Env): Promise<void> {
  if (!("stockists" in ROUTES)) return;
  const rows = STOCKISTS.map(([name, code, place], index) => ({
    id: `${DEMO_ROW}${index}`,
    name,
    street: `Beispielweg ${index + 1}`,
    postalCode: code,
    code,
    place,
    foldedPlace: fold(place),
    country: "DE",
    phone: `+49 89 99998 10${index}`,
    website: "",
    folded: fold(`${name} ${code} ${place}`),
  }));
  await atomically(env, [
    ...storing(readBytes("postal-codes.txt").toString(), true),
    database(env).insert(stockists).values(rows),
  ]);
  const data = { ...(await readSnapshot(env, ["market"])).setting("market", "DE"), stockists: true };
  await asSystem(env, DEMO_AUTHOR, (context) => write(context, { type: "market", id: "DE", action: "publish", data }));
}
