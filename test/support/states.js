// Puts a site into states that would take long, or another release, to reach through its screens.
import { applyMigrations } from "#cli/migrations.ts";

/** Approved professionals, each with the address `{name}@example.test`. */
export function addProfessionals(site, names, values = () => ({})) {
  const rows = names.map((name) => ({
    id: name,
    email: `${name}@example.test`,
    state: "approved",
    locale: "de-DE",
    details: { country: "DE" },
    folded: "",
    createdAt: 0,
    changedAt: 0,
    ...values(name),
  }));
  return site.stored.professionals.add(rows);
}

export async function changeDetails(site, email, details, more) {
  const before = await site.stored.professionals.one({ email });
  await site.stored.professionals.change({ email }, { details: { ...before.details, ...details }, ...more });
}

/** Gives a release another time without a new edition, so that its approvals stay. */
export async function moveRelease(site, id, publishAt) {
  await site.stored.releases.change({ id }, { publishAt });
  await site.stored.version.change({}, { nextChangeAt: publishAt });
}

/** Takes back the migrations that wait for an upload, and forgets all conversions. */
export async function asBeforeUpgrade(site) {
  if ((await site.rows("delete from d1_migrations where name glob '*.after-upload.sql' returning name")).length === 0)
    return;
  const columns = {
    items: ["publish_at integer", "withdraw_at integer", "draft_base integer", "draft_times text"],
    releases: ["checked_version text", "progress text"],
    enquiries: [
      "report_by integer",
      "reported_at integer",
      "reported_by text",
      "suspicion text",
      "assessment text",
      "log text not null default '[]'",
    ],
  };
  for (const [table, added] of Object.entries(columns))
    for (const column of added) await site.rows(`alter table ${table} add ${column}`);
  for (const index of [
    "items_publish_at on items",
    "items_withdraw_at on items",
    "subscribers_unfolded on subscribers",
    "releases_unchecked on releases",
  ])
    await site.rows(`create index ${index} (${index.includes("subscribers") ? "email" : "id"})`);
  await site.rows("delete from health where name glob 'converted *'");
}

/** Gives an empty site the tables of release 0.1 alone, with what they can hold of another site's content and staff. */
export async function copyAsRelease01(source, target) {
  await applyMigrations(target.env, ["0000_initial.sql"]);
  for (const table of ["items", "revisions", "publications", "audit", "staff"]) {
    const columnsIn = async (site) => (await site.rows(`pragma table_info(${table})`)).map(({ name }) => name);
    const columns = [...new Set(await columnsIn(target)).intersection(new Set(await columnsIn(source)))];
    const rows = await source.rows(`select ${columns.join()} from ${table}`);
    const values = columns.map((name) => `value ->> '${name}'`);
    for (let start = 0; start < rows.length; start += 100)
      await target.rows(
        `insert into ${table} (${columns.join()}) select ${values.join()} from json_each(?)`,
        JSON.stringify(rows.slice(start, start + 100)),
      );
  }
}

/** How much a site has of what grows with a company, and of the rows that are derived from it. */
export async function countsOfGrownData(site) {
  const stored = ["items", "revisions", "audit", "subscribers", "professionals"];
  const derived = ["summaries", "item_index", "therapist_words"];
  const counts = [...stored, ...derived].map((table) => `(select count(*) from ${table}) as ${table}`);
  return (await site.rows(`select ${counts.join()}`))[0];
}

/** A further revision as release 0.1 wrote it, without derived rows. `pointers` are what else its item gets. */
export async function writeAsRelease01(
  site,
  type,
  id,
  changed,
  { publishAt = null, withdrawAt = null, ...pointers } = {},
) {
  await asBeforeUpgrade(site);
  const { data, head, sequence } = await site.item(type, id);
  await site.stored.revisions.add([
    { type, id, number: head + 1, data: { ...data, ...changed }, author: "old", createdAt: 0 },
  ]);
  await site.stored.items.change({ type, id }, { head: head + 1, sequence: sequence + 1, ...pointers });
  await site.rows(
    "update items set publish_at = ?, withdraw_at = ? where type = ? and id = ?",
    publishAt,
    withdrawAt,
    type,
    id,
  );
  await site.stored.version.change({}, { version: "old", nextChangeAt: publishAt, stamps: null });
}

/** During the work, the batch that publishes a release fails at its last step. */
export async function whilePublishingFails(site, work) {
  await site.rows(
    "create trigger dies before update on releases when new.state = 'published' begin select raise(abort, 'killed'); end",
  );
  await work();
  await site.rows("drop trigger dies");
}

export const forgetLastMigration = (site) =>
  site.rows("delete from d1_migrations where id = (select max(id) from d1_migrations)");

export const expireRestoreLock = (site) => site.rows("update restore_lock set until = 0");

export const leftOfRestore = (site) => site.rows("select name from sqlite_master where name glob 'restore_*'");

/** Entries of the inbox as release 0.2 stored them, when the register was six of its columns. */
export async function addAsRelease02(site, entries) {
  await asBeforeUpgrade(site);
  const now = Date.now();
  const usual = {
    kind: "contact",
    state: "open",
    locale: "de-DE",
    name: "Eva",
    email: "eva@example.test",
    fields: {},
    folded: "eva",
    screened: "0.2",
    created_at: now,
    changed_at: now,
  };
  for (const row of entries.map((entry) => ({ ...usual, ...entry }))) {
    const columns = Object.keys(row);
    await site.rows(
      `insert into enquiries (${columns.join()}) select ${columns.map((name) => `?1 ->> '${name}'`).join()}`,
      JSON.stringify(row),
    );
  }
}

/** Makes revisions larger, and leaves their values as they are. */
export const padRevisions = (site, { type, prefix, bytes }) =>
  site.rows(
    "update revisions set data = data || ? where type = ? and id glob ?",
    " ".repeat(bytes),
    type,
    `${prefix}*`,
  );
