import { and, eq, gte, sql, sum } from "drizzle-orm";
import { type Data, DAY, dayIn, dayOf, ID, invalid, mediaIdOf, pathInAnyLocale, requirePermission } from "offizin";
import {
  type AppContext,
  ContentReader,
  database,
  itemBundle,
  type LinkedDocument,
  logFailure,
  qrCodeOf,
  readPublicFile,
  readSite,
  siteLink,
  statesByKey,
} from "offizin/server";
import { NEW_ITEM } from "offizin/view";
import { z } from "zod";
import { trackingLinkPath } from "../domain/paths.ts";
import { linkCounts } from "./schema.ts";

const CHART_DAYS = 30;

const today = async (context: AppContext) => dayIn(Date.now(), (await readSite(context)).settings.timeZone);

async function readTrackingLink(
  content: ContentReader,
  id: string,
): Promise<Pick<Data<"trackingLink">, "target" | "document"> | null> {
  const shown = ({ target, document }: Data<"trackingLink">) => ({ target, document });
  return ID.test(id) ? content.read(itemBundle({ type: "trackingLink", id }, "trackingLink", shown)) : null;
}

async function count(context: AppContext, code: string): Promise<void> {
  await database(context.env)
    .insert(linkCounts)
    .values({ code, day: await today(context), count: 1 })
    .onConflictDoUpdate({ target: [linkCounts.code, linkCounts.day], set: { count: sql`count + 1` } });
}

/** Where a printed code leads. Counting happens afterwards, and may fail. */
export async function follow(context: AppContext, code: string, counted: boolean): Promise<string> {
  const link = await readTrackingLink(context.content, code.toLowerCase());
  if (link && counted)
    context.waitUntil(
      count(context, code.toLowerCase()).catch((error: unknown) => logFailure("counting a tracking link", error)),
    );
  return link?.target || pathInAnyLocale("document", { query: { code } });
}

/** For the landing page. Nothing, if the link was retired or its document withdrawn. */
export async function documentOf(context: AppContext, code: string): Promise<LinkedDocument | undefined> {
  const link = await readTrackingLink(context.content, code.toLowerCase());
  const file = await readPublicFile(context.content, mediaIdOf(link?.document ?? "") ?? "");
  if (!link?.document || (mediaIdOf(link.document) && !file)) return undefined;
  return { link: link.document, name: file?.fileName ?? link.document.split("/").at(-1) ?? "", size: file?.size ?? 0 };
}

export async function statistics(context: AppContext, code: string) {
  requirePermission(context.viewer, "content:read");
  const last = Date.parse(await today(context));
  const days = Array.from({ length: CHART_DAYS }, (_, index) => dayOf(last - (CHART_DAYS - 1 - index) * DAY));
  const db = database(context.env);
  const [rows, [ever]] = await Promise.all([
    db
      .select()
      .from(linkCounts)
      .where(and(eq(linkCounts.code, code), gte(linkCounts.day, days[0] ?? ""))),
    db
      .select({ total: sum(linkCounts.count) })
      .from(linkCounts)
      .where(eq(linkCounts.code, code)),
  ]);
  return {
    ever: Number(ever?.total ?? 0),
    ...qrCodeOf(siteLink(context, trackingLinkPath(code))),
    days: days.map((day) => ({ day, count: rows.find((row) => row.day === day)?.count ?? 0 })),
  };
}

/** The code that a new link's maker has typed, if any. One that a link has ever had is refused, since it may be in print. */
export async function chosenCode({ env }: AppContext, values: unknown): Promise<string | undefined> {
  const id = z.object({ code: z.string().trim().regex(ID) }).safeParse(values).data?.code;
  if (id && (id === NEW_ITEM || (await statesByKey(env, [{ type: "trackingLink", id }])).length > 0))
    throw invalid({ code: "errors.codeTaken" });
  return id;
}
