import { sql } from "drizzle-orm";
import {
  DAY,
  dayOf,
  found,
  hasLicenceEnded,
  invalid,
  type ItemKey,
  mediaIdOf,
  pathTo,
  requirePermission,
  routePath,
} from "offizin";
import {
  type AppContext,
  countedTodo,
  editIntoRelease,
  findItem,
  itemOf,
  listedItems,
  placesOf,
  rowsOf,
  TASKS_SHOWN,
  translatorFor,
  underKey,
} from "offizin/server";
import { contentType, INDEX } from "offizin/view";
import { withOtherPicture } from "../domain/replacing.ts";
import { IS_IN_USE } from "./lists.ts";

const DAYS_OF_WARNING = 30;

const ending = () =>
  sql`${underKey(INDEX.declared("media", "licenceEnd"))} and entry.value <= ${dayOf(Date.now() + DAYS_OF_WARNING * DAY)} and ${IS_IN_USE}`;

export const endingLicences = countedTodo({
  position: 55,
  needs: "content:write",
  label: "office.pictureRights.ending",
  path: routePath("office/media"),
  rows: ending,
  async tasks({ env, locale }, rows) {
    const files = await listedItems<"media">(
      env,
      sql`select items.rowid from ${rows} order by entry.value limit ${TASKS_SHOWN}`,
    );
    return files.map(({ id, data }) => ({
      title: { text: data.fileName },
      href: pathTo("office/replace-picture", locale, { id }),
      at: Date.parse(`${data.licenceEnd}T12:00Z`),
      isDeadline: true,
    }));
  },
});

/** All of them go into one write. */
const MOST_USES = 1000;

/** The items that use a picture, in whatever version. */
const usersOf = ({ env }: AppContext, id: string) =>
  rowsOf<ItemKey>(
    env,
    sql`select distinct items.type, items.id from item_references as reference ${itemOf("reference")}
      where to_type = 'media' and to_id = ${id} and not binned limit ${MOST_USES + 1}`,
  );

export async function usesOfPicture(context: AppContext, id: string) {
  requirePermission(context.viewer, "content:write");
  const [file, users] = await Promise.all([findItem(context.env, { type: "media", id }), usersOf(context, id)]);
  const { fileName, licenceEnd } = found(file).data;
  const places = await placesOf(context, users.slice(0, MOST_USES));
  return { fileName, licenceEnd, places: [...places.values()], isPartial: users.length > MOST_USES };
}

/** Puts another picture wherever one is used, in a new release, and tells its id. An item that is not public gets it in its draft. */
export async function replacePicture(context: AppContext, id: string, link: string): Promise<string | undefined> {
  requirePermission(context.viewer, "content:write");
  const [old, other] = await Promise.all(
    [id, mediaIdOf(link) ?? ""].map((one) => findItem(context.env, { type: "media", id: one })),
  );
  if (other?.data.kind !== "image" || other.id === id || hasLicenceEnded(other.data))
    throw invalid({ link: "errors.notOurPicture" });
  const users = (await usersOf(context, id)).slice(0, MOST_USES);
  const name = translatorFor(context.locale)("office.pictureRights.releaseName", { name: found(old).data.fileName });
  return editIntoRelease(context, name, users, (data, { type }) =>
    withOtherPicture(contentType(type).widget, data, id, other),
  );
}
