import { sql } from "drizzle-orm";
import { type Locale, routePath } from "offizin";
import {
  activeStaff,
  type AppContext,
  jsonList,
  type Mail,
  queueMail,
  rowsOf,
  storeAndSend,
  translatorFor,
} from "offizin/server";

interface News {
  id: string;
  author: string;
  release: string;
  name: string;
  locale: Locale;
  /** JSON lists of addresses. */
  authors: string;
  speakers: string;
}

const A_RUN = 1000;

/** One mail for each person: to the authors of a release and to those who have spoken in a thread, about what others have said. */
export async function mailDigest(context: AppContext): Promise<void> {
  const news = await rowsOf<News>(
    context.env,
    sql`select comment.id, comment.author, releases.id as release, name, releases.locale,
      (select json_group_array(key) from json_each(json_patch(authors, json_object(created_by, 1)))) as authors,
      (select json_group_array(distinct author) from review_comments where thread_id = thread.id) as speakers
      from review_comments as comment cross join review_threads as thread on thread.id = thread_id cross join releases on releases.id = release_id
      where is_mailed = 0 order by comment.rowid limit ${A_RUN}`,
  );
  if (news.length === 0) return;
  const mails = (await activeStaff(context.env)).flatMap(({ email: to }): Mail[] => {
    const own = news.filter(
      ({ author, authors, speakers }) =>
        author !== to && [authors, speakers].some((list) => (JSON.parse(list) as string[]).includes(to)),
    );
    const [first] = own;
    if (!first) return [];
    const byRelease = [...Map.groupBy(own, ({ release }) => release).values()];
    const t = translatorFor(first.locale);
    return [
      {
        kind: "reviewDigest",
        to,
        locale: first.locale,
        path:
          byRelease.length === 1 ? routePath("office/release", { id: first.release }) : routePath("office/releases"),
        note: byRelease
          .map((some) => t("mail.reviewDigestLine", { name: some[0]?.name, count: some.length }))
          .join("\n"),
        cause: `digest ${first.id} ${to}`,
      },
    ];
  });
  await storeAndSend(context, [
    ...(await queueMail(context, ...mails)),
    sql`update review_comments set is_mailed = 1 where id in ${jsonList(news.map(({ id }) => id))}`,
  ]);
}
