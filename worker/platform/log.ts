import { AsyncLocalStorage } from "node:async_hooks";
import type { WaitUntil } from "./env.ts";

/** Error messages of outside services may quote a recipient. */
export function describeError(error: unknown): string {
  // Drizzle's own error quotes a query's parameters, and its cause does not.
  const root = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const text = root instanceof Error ? (root.stack ?? root.message) : String(root);
  return text.replace(/[^\s"'<>/]+@[^\s"'<>/]+/g, "[address]");
}

type Level = "log" | "error";

const MAX_WITHHELD = 200;
const privateRequest = new AsyncLocalStorage<true>();
const withheld: [Level, string][] = [];

/** Workers Logs stores a request's path with every line. So the lines of this one wait, and leave with the isolate's next. */
export const withPathUnlogged = <Result>(work: () => Result): Result => privateRequest.run(true, work);

function emit(level: Level, line: string): void {
  if (privateRequest.getStore()) {
    if (withheld.length < MAX_WITHHELD) withheld.push([level, line]);
    return;
  }
  if (withheld.length > 0) for (const [itsLevel, earlier] of withheld.splice(0)) console[itsLevel](earlier);
  console[level](line);
}

export function logFailure(during: string, error: unknown): void {
  emit("error", JSON.stringify({ during, error: describeError(error) }));
}

export function logFailedRequest(id: string, error: unknown): void {
  emit("error", JSON.stringify({ id, error: describeError(error) }));
}

interface RequestLine {
  id: string;
  method: string;
  route: string;
  status: number;
  ms: number;
  cache: string;
}

export function logRequest(line: RequestLine): void {
  emit("log", JSON.stringify(line));
}

const WINDOW = 100;
const SINGLY_A_WINDOW = 20;
let recent = { since: 0, count: 0, held: [] as string[] };

/** Writing its line is a third of what a cached page costs. So past 200 a second, an isolate writes the lines of a moment together. */
export function logCachedPage(line: RequestLine, waitUntil: WaitUntil): void {
  const now = Date.now();
  if (now - recent.since >= WINDOW) recent = { since: now, count: 0, held: [] };
  if (++recent.count <= SINGLY_A_WINDOW) return logRequest(line);
  const { held } = recent;
  if (held.push(JSON.stringify(line)) > 1) return;
  const written = new Promise((resolve) => setTimeout(resolve, WINDOW)).then(() =>
    emit("log", held.splice(0).join("\n")),
  );
  waitUntil(written);
}
