import { setTimeout } from "node:timers/promises";
import type { D1PreparedStatement } from "@cloudflare/workers-types";
import type { SQL } from "drizzle-orm";
import { retrying } from "#domain/retry.ts";
import { SECOND } from "#domain/time.ts";
import { countUpTo, atomically, type Statement } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { UsageError } from "./errors.ts";

// D1 and R2 fail now and then, and their docs say to try again. So does a line to them.

const TRIES = 7;
const FIRST_PAUSE = SECOND / 4;

/** SQLite's own refusals, and those of this machine's disk, would only come again. */
const LASTING = /SQLITE_(ERROR|CONSTRAINT|TOOBIG|FULL|AUTH)|\b(ENOENT|EACCES|ENOSPC)\b/;

const isLasting = (error: unknown): boolean =>
  error instanceof UsageError || (error instanceof Error && (LASTING.test(error.message) || isLasting(error.cause)));

/** For work that does no harm when it is done twice. The pauses double, and add up to a quarter of a minute. */
export function withRetries<Result>(work: () => Promise<Result>): Promise<Result> {
  let failures = 0;
  return retrying(
    (error) => !isLasting(error),
    async () => {
      if (failures > 1) console.error(`Cloudflare has not answered. Try ${failures + 1} of ${TRIES} …`);
      if (failures > 0) await setTimeout(FIRST_PAUSE * 2 ** (failures - 1));
      failures++;
      return work();
    },
    TRIES,
  );
}

/** For a batch that must not run twice. An error may follow its commit, so before another try, `proof` is asked for a row that shows that. */
export function once(env: Env, statements: Statement[], proof: SQL): Promise<void> {
  let hasTried = false;
  const isDone = () => countUpTo(env, proof, 1).catch((error: Error) => (isLasting(error) ? 0 : Promise.reject(error)));
  return withRetries(async () => {
    if (hasTried && (await isDone())) return;
    hasTried = true;
    await atomically(env, statements);
  });
}

const isRead = (query: string) => /^\s*(select|pragma)\b/i.test(query);

/** The same bindings, with a database that retries what only reads. A write may have been committed before its error, so its caller decides. */
export function retryingReads(env: Env): Env {
  const originals = new WeakMap<object, D1PreparedStatement>();
  function wrap(statement: D1PreparedStatement): D1PreparedStatement {
    const wrapped = {
      bind: (...values: unknown[]) => wrap(statement.bind(...values)),
      all: () => withRetries(() => statement.all()),
      raw: () => withRetries(() => statement.raw()),
      run: () => withRetries(() => statement.run()),
      first: () => withRetries(() => statement.first()),
    };
    originals.set(wrapped, statement);
    // oxlint-disable-next-line typescript/no-unsafe-class-instance-assignment -- `batch` below gets the original.
    return wrapped as D1PreparedStatement;
  }
  const DB = {
    prepare: (query: string) => (isRead(query) ? wrap(env.DB.prepare(query)) : env.DB.prepare(query)),
    batch(statements: D1PreparedStatement[]) {
      const send = () => env.DB.batch(statements.map((statement) => originals.get(statement) ?? statement));
      return statements.every((statement) => originals.has(statement)) ? withRetries(send) : send();
    },
  };
  // oxlint-disable-next-line typescript/no-unsafe-class-instance-assignment -- Our queries use no other method.
  return { ...env, DB: DB as Env["DB"] };
}
