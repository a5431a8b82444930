import { type Data, TYPE_NAMES, keyOf } from "#domain/content-types/index.ts";
import { SECTION_KINDS } from "#domain/content/sections.ts";
import { DEMO_AUTHOR } from "#domain/derived/leftovers.ts";
import { HAS_OUR_LOCALES } from "#domain/markets/configured.ts";
import { wordsOfProfessional } from "#domain/people.ts";
import ownContent from "#site/content.json" with { type: "json" };
import { atomically, database } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { mediaKey } from "#worker/platform/files.ts";
import { professionals, staff } from "#worker/platform/schema/accounts.ts";
import { hashPassword, randomId } from "#worker/platform/secrets.ts";
import type { Change } from "#worker/services/content/plan.ts";
import { writeAll } from "#worker/services/content/write.ts";
import { asSystem } from "#worker/services/context.ts";
import { demoContent, demoFiles, structure } from "./content.ts";
import { inOwnLocales } from "./own-locales.ts";
import { DEMO_PROFESSIONALS, DEMO_STAFF } from "./people.ts";
import { withPicturesInLibrary } from "./pictures.ts";
import { loadRelease } from "./release.ts";

const OWN_CONTENT = ownContent as Pick<Change, "type" | "id" | "data">[];

export const STARTS_WITH_DEMO = HAS_OUR_LOCALES && OWN_CONTENT.length === 0;

/** Whether a site has been set up in this database. The structure is loaded last, so a start that was cut short is made up for. */
export async function isSetUp(env: Env): Promise<boolean> {
  return (await env.DB.prepare("select 1 from items where type = 'site'").first()) !== null;
}

/** Leaves out the items and sections of the modules that are switched off. */
function forThisSite(changes: Change[]): Change[] {
  return changes
    .filter(({ type }) => TYPE_NAMES.includes(type))
    .map((change) => {
      if (change.type !== "page") return change;
      const page = change.data as Data<"page">;
      return {
        ...change,
        data: { ...page, sections: page.sections.filter(({ kind }) => SECTION_KINDS.includes(kind)) },
      };
    });
}

export async function loadStructure(
  env: Env,
  { live, withOwnContent = true }: { live: boolean; withOwnContent?: boolean },
): Promise<void> {
  const ours = forThisSite(structure({ live }));
  const fitted = HAS_OUR_LOCALES ? ours : (inOwnLocales(ours) as Change[]);
  const own = withOwnContent ? OWN_CONTENT.map((item): Change => ({ ...item, action: "publish" })) : [];
  // The project's items take the place of ours.
  const changes = new Map([...fitted, ...own].map((change) => [keyOf(change), change]));
  await asSystem(env, "setup", (context) => writeAll(context, [...changes.values()]));
}

/** Through the one write path, like anything that an editor saves. */
export async function loadDemo(env: Env, password: string): Promise<void> {
  for (const { id, bytes } of demoFiles()) await env.FILES.put(mediaKey(id), new Uint8Array(bytes));
  await asSystem(env, DEMO_AUTHOR, async (context) => {
    await writeAll(context, withPicturesInLibrary(forThisSite(demoContent())));
    if (TYPE_NAMES.includes("ingredient")) await loadRelease(context);
  });

  const db = database(env);
  const now = Date.now();
  const passwordHash = await hashPassword(password);
  await atomically(env, [
    ...DEMO_STAFF.map((member) =>
      db
        .insert(staff)
        .values({ ...member, id: randomId(), passwordHash, createdAt: now })
        .onConflictDoNothing(),
    ),
    ...DEMO_PROFESSIONALS.map((one, index) =>
      db
        .insert(professionals)
        .values({
          ...one,
          id: randomId(),
          passwordHash: index === 0 ? passwordHash : null,
          locale: "de-DE",
          folded: wordsOfProfessional(one.email, one.details),
          createdAt: now,
          changedAt: now,
        })
        .onConflictDoNothing(),
    ),
  ]);
  await loadStructure(env, { live: true });
}
