import { type SQL, eq, sql } from "drizzle-orm";
import { fromServers } from "#worker/module/loading.ts";
import type { PersonalData } from "#worker/module/server.ts";
import { type Statement, database, jsonList } from "#worker/platform/database.ts";
import { logFailure } from "#worker/platform/log.ts";
import { professionals } from "#worker/platform/schema/accounts.ts";
import { outbox } from "#worker/platform/schema/correspondence.ts";
import { digest } from "#worker/platform/secrets.ts";
import type { AppContext } from "../context.ts";
import { storeAndSend } from "../mail/delivery.ts";
import { queueFilesForDeletion, removeStrayFiles } from "../media/attachments.ts";

// Everything that we hold about one address. Callers check who may ask.

/** A row for an export, without its secrets and helper columns. */
export function without<Row extends object>(row: Row, ...left: (keyof Row)[]): object {
  return Object.fromEntries(Object.entries(row).filter(([name]) => !left.includes(name as keyof Row)));
}

const ACCOUNT: PersonalData = {
  kinds: {
    professional: {
      label: "office.personalData.professionalAccount",
      async read(env, email) {
        const account = await database(env).select().from(professionals).where(eq(professionals.email, email)).get();
        return account ? without(account, "passwordHash", "folded") : null;
      },
    },
  },
};

const MAILS: PersonalData = {
  kinds: {
    mails: {
      label: "office.personalData.mailsSent",
      read: (env, email) =>
        database(env)
          .select({ subject: outbox.subject, createdAt: outbox.createdAt })
          .from(outbox)
          .where(eq(outbox.recipient, email)),
    },
  },
};

export const personalDataHolders = async (): Promise<PersonalData[]> => [
  ACCOUNT,
  ...(await fromServers("personalData")),
  MAILS,
];

/** With `isOwn` it is for the person themselves. */
export async function collect(
  { env }: AppContext,
  email: string,
  { isOwn }: { isOwn: boolean },
): Promise<Record<string, unknown>> {
  const kinds = (await personalDataHolders()).flatMap((holder) => Object.entries(holder.kinds));
  const held = await Promise.all(
    kinds.map(async ([name, kind]) => [name, await kind.read(env, email, isOwn)] as const),
  );
  return { email, ...Object.fromEntries(held) };
}

/** With times that a person can read. */
export function asFile(held: object): string {
  const isTime = (name: string) => /^(at|\w+(At|By))$/.test(name);
  return JSON.stringify(
    held,
    (name, value: unknown) => (typeof value === "number" && isTime(name) ? new Date(value).toJSON() : value),
    2,
  );
}

/** Deletes what is stored about some addresses, as far as the law allows. `emails` is for `email in`. */
export async function deletionsFor(emails: SQL): Promise<Statement[]> {
  const accounts = sql`(select id from professionals where email in ${emails})`;
  return [
    // These may look the account up, so it goes after them.
    ...(await fromServers("personalData")).flatMap((holder) => holder.deletions?.(emails) ?? []),
    queueFilesForDeletion(sql`select proof as attachment from professionals where email in ${emails}`),
    sql`delete from sessions where account_id in ${accounts}`,
    sql`delete from tokens where subject in ${emails} or subject in ${accounts}`,
    sql`delete from guests where email in ${emails} or claim ->> 'email' in ${emails}`,
    sql`delete from professionals where email in ${emails}`,
    sql`delete from mailing_recipients where email in ${emails}`,
    sql`delete from outbox where recipient in ${emails}`,
  ];
}

export async function eraseAll(context: AppContext, email: string, alongside: Statement[] = []): Promise<void> {
  const { env, waitUntil } = context;
  const further = await Promise.all(
    (await fromServers("personalData")).map(async (holder) => holder.erasure?.(context, email) ?? []),
  );
  await storeAndSend(context, [
    ...(await deletionsFor(jsonList([email]))),
    ...further.flat(),
    sql`insert or replace into erasures (hash, at) values (${digest(email)}, ${Date.now()})`,
    ...alongside,
  ]);
  waitUntil(removeStrayFiles(env, Date.now()).catch((error: unknown) => logFailure("removing files", error)));
}
