import { mkdtempSync, rmSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DEFAULT_LOCALE, isLocale, LOCALES, pathInAnyLocale } from "offizin";
import { exit, localAddress, UsageError } from "offizin/command";
import type { Added, Known, Unit } from "offizin/server";
import { keyOf } from "offizin/view";
import limit from "p-limit";
import { bodyConverter } from "./bodies.ts";
import { BYTES_A_CALL, type Destination, nowhere, onSite, UNITS_A_CALL } from "./destination.ts";
import { type ImportedPost, ancestorsOf, entriesOf, requireLanguage, slugFor } from "./entries.ts";
import { readExport, textOf } from "./export-file.ts";
import { type FileSource, fromFolder, fromSite, onOtherHost } from "./file-sources.ts";
import { OldFiles } from "./files.ts";
import { hostOf, readOldSite } from "./old-site.ts";
import { bodyOf, labelOf, type Post } from "./posts.ts";
import { progress, Report } from "./report.ts";
import { siteApi } from "./site-api.ts";
import { archiveRedirects, type Importing, unitOf } from "./units.ts";

interface Flags {
  site?: string;
  uploads?: string;
  locale?: string;
  "dry-run"?: boolean;
}

const FILES_AT_ONCE = 3;

async function bringFiles({ site, files, locale, report }: Importing, to: Destination, flags: Flags): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "offizin-import-"));
  process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
  const unfetched: FileSource = (url) => Promise.resolve(onOtherHost(url, site.address) ?? new Blob([]));
  const source = flags.uploads
    ? fromFolder(flags.uploads)
    : flags["dry-run"]
      ? unfetched
      : fromSite(site.address, scratch);
  const known = await to.lookUp(files.all.map(({ id }) => ({ type: "media", id })));
  const advance = progress("Files", files.all.length);

  await limit(FILES_AT_ONCE).map(files.all, async (file) => {
    const there = known.get(keyOf({ type: "media", id: file.id }));
    const bytes = there?.isThere ? there : await source(file.url, file.id);
    const stored = bytes instanceof Blob ? await to.upload(files.describe(file, locale), bytes) : bytes;
    await rm(join(scratch, file.id), { force: true });
    if (typeof stored === "string") report.note("Files that are missing", file.url.href, stored);
    else file.stored = stored;
    advance();
  });
}

/**
 * Reads the export again, now for its bodies. Only those whose translations are still to come are held, and pages that must follow their parents.
 * What an earlier run has brought is converted too, so that the report is whole.
 */
async function* unitsOf(file: string, entries: ImportedPost[], known: Map<string, Known>, importing: Importing) {
  const { site, files, report } = importing;
  const pathOf = (entry: ImportedPost) => known.get(keyOf(entry))?.path ?? entry.id;
  const destinations = entries.flatMap((entry) => {
    const path = entry.type === "page" ? `/${pathOf(entry)}` : pathInAnyLocale("article", { id: entry.id });
    return entry.versions.map(({ post }) => ({ post, path }));
  });
  const convert = bodyConverter(site, files, destinations, report);
  const wanted = Map.groupBy(
    entries.flatMap((entry) => {
      const bodies = new Map<Post, string>();
      return entry.versions.map(({ post }) => ({ post, entry, bodies }));
    }),
    ({ post }) => post.id,
  );
  const subpages: [depth: number, Unit][] = [];

  const posts = site.posts.values();
  for await (const element of readExport(file)) {
    const post = element.name === "item" ? posts.next().value : undefined;
    if (!post) continue;
    if (post.statedId !== textOf(element, "wp:post_id"))
      throw new UsageError(`${file} has changed while it was being read.`);
    if (post.type === "attachment" && bodyOf(element))
      report.note("Descriptions of files", labelOf(post), bodyOf(element).slice(0, 200));
    for (const { post: version, entry, bodies } of wanted.get(post.id) ?? []) {
      const { html, lost } = convert(version, element);
      if (lost.length > 0) {
        report.note("Kept as a draft, since these words did not arrive as they were", labelOf(version), lost.join(" "));
        Object.assign(entry, { state: "draft", publishAt: undefined });
      }
      if (bodies.set(version, html).size !== entry.versions.length) continue;
      const [{ post: first }] = entry.versions;
      if (entry.type === "page" && pathOf(entry) !== slugFor(first))
        report.note("Pages whose address is taken or unusable", labelOf(first), `it is /${pathOf(entry)}`);
      const unit = unitOf(entry, bodies, pathOf(entry), importing);
      bodies.clear();
      if (known.get(keyOf(entry))?.isThere) continue;
      if (entry.parent) subpages.push([ancestorsOf(entry).length, unit]);
      else yield unit;
    }
  }
  yield* subpages.toSorted(([one], [other]) => one - other).map(([, unit]) => unit);
  yield* archiveRedirects(entries, importing);
}

async function* inBatches(units: AsyncIterable<Unit>): AsyncGenerator<Unit[]> {
  let [batch, bytes]: [Unit[], number] = [[], 0];
  for await (const unit of units) {
    const size = Buffer.byteLength(JSON.stringify(unit));
    if (batch.length === UNITS_A_CALL || (batch.length > 0 && bytes + size > BYTES_A_CALL)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(unit);
    bytes += size;
  }
  if (batch.length > 0) yield batch;
}

const OUTCOMES = {
  release: "to review",
  scheduled: "scheduled",
  draft: "as drafts",
  there: "here already",
  refused: "refused",
};

const print = (lines: string[]) => console.log(lines.join("\n"));

/** One Ctrl-C comes twice, from the terminal and from the launcher, so the listener has to stay. */
function reportOnInterrupt(report: Report): void {
  let isStopping = false;
  process.on("SIGINT", () => {
    if (isStopping) return;
    isStopping = true;
    print([...report.lines(), "", "Stopped. Run it again to go on."]);
    void exit(130);
  });
}

export async function importWordPress(file: string, flags: Flags): Promise<void> {
  const { locale = DEFAULT_LOCALE, uploads } = flags;
  if (!isLocale(locale)) throw new UsageError(`--locale must be one of ${LOCALES.join(", ")}, not "${locale}".`);
  if (uploads && !statSync(uploads).isDirectory())
    throw new UsageError(`--uploads must be a folder, and ${uploads} is none.`);
  const call = !flags["dry-run"] && siteApi(flags.site ?? localAddress(), process.env.OFFIZIN_TOKEN);
  const report = new Report();
  reportOnInterrupt(report);

  const site = await readOldSite(file);
  if (!flags.locale) requireLanguage(site, locale);
  const to = call ? onSite(call, `WordPress: ${hostOf(site.address)}`) : nowhere;
  const importing = { site, locale, report, files: new OldFiles(site) };
  const entries = entriesOf(site, locale, report);
  const known = await to.lookUp(
    entries.map(({ type, id, versions: [{ post }] }) => ({
      type,
      id,
      path: type === "page" ? slugFor(post) || `page-${post.id}` : undefined,
    })),
  );
  await bringFiles(importing, to, flags);

  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const results = [...known.values()].flatMap((one): Added[] =>
    one.isThere ? [{ ...one, outcome: "there", notes: [] }] : [],
  );
  const advance = progress("Posts and pages", entries.length - results.length);
  for await (const batch of inBatches(unitsOf(file, entries, known, importing))) {
    const added = await to.add(batch);
    for (const { id, outcome, notes } of added) {
      const entry = byId.get(id);
      const place = entry
        ? labelOf(entry.versions[0].post)
        : `the redirect from ${String(batch.find(({ item }) => item.id === id)?.item.data.from)}`;
      const cause =
        outcome === "refused"
          ? "Refused by the site"
          : outcome === entry?.state
            ? "Changed on the way"
            : "Kept as a draft, since the wording check objects";
      for (const note of notes) report.note(cause, place, note);
      if (outcome === "scheduled")
        report.note("Scheduled, and in no release", place, new Date(entry?.publishAt ?? 0).toJSON());
    }
    results.push(...added);
    const done = added.filter(({ id }) => byId.has(id)).length;
    if (done > 0) advance(done);
  }

  const answered = new Set(results.map(({ id }) => id));
  const missing = entries.filter(({ id }) => !answered.has(id));
  for (const { versions } of missing) report.note("Not imported, for no known reason", labelOf(versions[0].post));

  const releases = new Set(results.flatMap(({ release }) => release ?? []));
  for (const release of releases) await to.check(release);
  const counts = Object.entries(OUTCOMES).map(
    ([name, words]) => `${results.filter(({ id, outcome }) => outcome === name && byId.has(id)).length} ${words}`,
  );
  const stored = importing.files.all.filter((one) => one.stored).length;
  const summary = `${call ? "" : "Dry run, nothing was written. "}Posts and pages: ${counts.join(", ")}. Files: ${stored} of ${importing.files.all.length}.`;
  print([...report.lines(), "", summary, ...[...releases].map((id) => `Release: ${id}`)]);
  if (missing.length > 0) throw new UsageError(`${missing.length} posts and pages have not been imported.`);
}
