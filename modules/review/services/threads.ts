import { and, eq, inArray, isNull, sql, type SQL } from "drizzle-orm";
import { AppError, found, invalid, isSitePath, requirePermission, textId, validate } from "offizin";
import {
  type AppContext,
  asIn,
  atomically,
  authorOf,
  database,
  editMany,
  findWaitingRelease,
  mayWrite,
  tokenOfSubmission,
} from "offizin/server";
import { Snapshot, withReplaced } from "offizin/view";
import { z } from "zod";
import { follow, hasPicture, isSameWording } from "../domain/marks.ts";
import { smallestChange } from "../domain/sentences.ts";
import { contentOf, markOf } from "./marking.ts";
import { comments, threads } from "./schema.ts";

type Thread = typeof threads.$inferSelect;

const words = z.string().trim().max(5000);
const opening = z.object({
  text: words,
  proposal: words.optional(),
  isPicture: z.boolean(),
  page: z.string().max(500).refine(isSitePath),
});

const THREADS_SHOWN = 500;

export async function readThreads({ env }: AppContext, where: SQL | undefined) {
  const db = database(env);
  const chosen = db
    .select({ id: threads.id })
    .from(threads)
    .where(where)
    .orderBy(sql`resolved_at is not null, created_at`)
    .limit(THREADS_SHOWN);
  const [all, said] = await Promise.all([
    db
      .select()
      .from(threads)
      .where(inArray(threads.id, chosen))
      .orderBy(sql`resolved_at is not null, created_at`),
    db.select().from(comments).where(inArray(comments.thread, chosen)).orderBy(comments.at),
  ]);
  const byThread = Map.groupBy(said, ({ thread }) => thread);
  return all.map((thread) => ({
    ...thread,
    comments: (byThread.get(thread.id) ?? []).map(({ author, at, text }) => ({ author, at, text })),
  }));
}

/** A thread's sentence as the release has it now. `null` if it has gone. */
function nowOf(content: Snapshot, thread: Thread): string | null {
  if (thread.isPicture) return thread.field === "" || hasPicture(content, thread) ? thread.quote : null;
  if (thread.field === "") return thread.quote;
  return (
    follow(content, thread.isAccepted ? { ...thread, quote: thread.proposal ?? "" } : thread)?.sentence.text ?? null
  );
}

/** The open ones first. */
export async function threadsOf(context: AppContext, release: string) {
  requirePermission(context.viewer, "releases:read");
  const all = await readThreads(context, eq(threads.release, release));
  const content = await contentOf(context, all, asIn(release));
  return all.map((thread) => {
    const now = nowOf(content, thread);
    const isOffered =
      thread.proposal !== null && !thread.resolvedAt && now !== null && isSameWording(now, thread.quote);
    const key = { type: thread.type, id: thread.type === "text" ? textId(thread.item, thread.locale) : thread.item };
    return { ...thread, now, mayAccept: isOffered && mayWrite(context.viewer, key) };
  });
}

export type ThreadView = Awaited<ReturnType<typeof threadsOf>>[number];

const comment = (context: AppContext, thread: string, text: string) =>
  database(context.env)
    .insert(comments)
    .values({ id: tokenOfSubmission(context, "comment"), thread, author: authorOf(context), at: Date.now(), text })
    .onConflictDoNothing();

/** Begins a thread in the release that is being looked at. */
export async function begin(context: AppContext, input: unknown): Promise<void> {
  const { env, viewer } = context;
  requirePermission(viewer, "releases:read");
  const { id: release } = await findWaitingRelease(env, context.release ?? "");
  const { text, proposal, isPicture, page } = validate(opening, input);
  const mark = await markOf(context, input);
  if (isPicture && hasPicture(await contentOf(context, [mark], asIn(release)), mark)) mark.field = "picture";
  if (proposal === undefined && !text) throw invalid({ text: "problems.required" });
  if (proposal !== undefined && (isPicture || !mark.field)) throw invalid({ proposal: "errors.notTheItemsWords" });
  const id = tokenOfSubmission(context, "thread");
  const thread = { ...mark, id, release, isPicture, page, proposal, author: authorOf(context), createdAt: Date.now() };
  await atomically(env, [
    database(env).insert(threads).values(thread).onConflictDoNothing(),
    comment(context, id, text),
  ]);
}

/** The threads of a release that has ended are a record. */
async function openToChange({ env, viewer }: AppContext, id: string): Promise<Thread> {
  requirePermission(viewer, "releases:read");
  const thread = found((await database(env).select().from(threads).where(eq(threads.id, id)))[0]);
  await findWaitingRelease(env, thread.release);
  return thread;
}

export async function reply(context: AppContext, id: string, text: string): Promise<void> {
  await openToChange(context, id);
  await atomically(context.env, [comment(context, id, validate(z.object({ text: words.min(1) }), { text }).text)]);
}

const resolution = (context: AppContext) => ({ resolvedAt: Date.now(), resolvedBy: authorOf(context) });

export async function resolve(context: AppContext, id: string, isResolved: boolean): Promise<void> {
  await openToChange(context, id);
  const state = isResolved ? resolution(context) : { resolvedAt: null, resolvedBy: null };
  await database(context.env)
    .update(threads)
    .set(state)
    .where(and(eq(threads.id, id), isResolved ? isNull(threads.resolvedAt) : undefined));
}

/** Puts a proposal's words into the release, unless the sentence has changed since. */
export async function accept(asking: AppContext, id: string): Promise<void> {
  const thread = await openToChange(asking, id);
  if (thread.isAccepted) return;
  const context = { ...asking, release: thread.release };
  const { item } = follow(await contentOf(context, [thread], asIn(thread.release)), thread) ?? {};
  const changed = () => new AppError("conflict", "errors.sentenceChanged");
  if (!item || thread.proposal === null) throw changed();
  const { proposal } = thread;
  await editMany(context, [{ type: item.type, id: item.id }], (data) => {
    const place = follow(new Snapshot([{ ...item, data }]), thread);
    if (place && isSameWording(place.sentence.text, proposal) && !isSameWording(proposal, thread.quote)) return data;
    if (!place || !isSameWording(place.sentence.text, thread.quote)) throw changed();
    const { passage, sentence } = place;
    const { start, end, text } = smallestChange(passage.text.slice(sentence.start, sentence.end), proposal);
    return withReplaced(data, passage, [{ start: sentence.start + start, end: sentence.start + end }], text);
  });
  await database(context.env)
    .update(threads)
    .set({ isAccepted: true, ...resolution(context) })
    .where(eq(threads.id, id));
}
