import { count, notInArray, sql } from "drizzle-orm";
import { keysOf } from "#domain/collections.ts";
import { TYPE_NAMES } from "#domain/content-types/index.ts";
import type { Manifest } from "#domain/module/manifest.ts";
import switchedOff from "#site/switched-off.json" with { type: "json" };
import { type Statement, atomically, countUpTo, database, jsonList, requireThat } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { items } from "#worker/platform/schema/content.ts";
import { UsageError } from "./errors.ts";
import { type Examined, type Finding, fail, note, ok } from "./findings.ts";

// A module that is switched off leaves its data where it is.

interface Described extends Required<Pick<Manifest, "tables" | "neededWhile">> {
  name: string;
}

const SWITCHED_OFF = switchedOff as Described[];

async function findingsOn(env: Env, { name, tables, neededWhile }: Described): Promise<Finding[]> {
  const findings: Finding[] = [];
  const remedy = `Switch "${name}" on again in offizin.config.ts.`;
  for (const [reason, query] of Object.entries(neededWhile))
    if (await countUpTo(env, sql.raw(query), 1))
      findings.push(fail(`${name} is switched off while ${reason}.`, remedy));
  for (const [table, { isPersonal, isWorkingState }] of Object.entries(tables)) {
    const rows = await database(env).$count(sql`${sql.identifier(table)}`);
    const text = `${name} is switched off, and its table ${table} has ${rows} rows`;
    if (rows > 0 && !isWorkingState)
      findings.push(
        isPersonal
          ? fail(
              `${text} of personal data, which nobody could export or erase.`,
              `${remedy} Erase them before you switch it off.`,
            )
          : note(`${text}. They stay, and are backed up.`),
      );
  }
  return findings;
}

export async function switchedOffModules({ env }: Pick<Examined, "env">): Promise<Finding[]> {
  const findings = (await Promise.all(SWITCHED_OFF.map((module) => findingsOn(env, module)))).flat();
  const left = await database(env)
    .select({ type: items.type, count: count() })
    .from(items)
    .where(notInArray(items.type, jsonList(TYPE_NAMES)))
    .groupBy(items.type);
  if (left.length > 0)
    findings.push(
      note(
        `Items of switched-off modules stay, and are backed up: ${left.map((row) => `${row.count} × ${row.type}`).join(", ")}.`,
      ),
    );
  return findings.length > 0 ? findings : [ok("No data lies in a module that is switched off.")];
}

/** Names what lies there, and refuses a site that would hold personal data, or sell medicines, without the module for it. */
export async function requireModulesForData(env: Env): Promise<void> {
  const findings = await switchedOffModules({ env });
  for (const { verdict, text } of findings) if (verdict === "note") console.log(text);
  const failures = findings.filter(({ verdict }) => verdict === "FAIL");
  if (failures.length > 0) throw new UsageError(failures.map(({ text, remedy }) => `${text} ${remedy}`).join("\n"));
}

/** The same refusal, for the batch that puts a backup in place. */
export const guardsOfSwitchedOff = (): Statement[] =>
  SWITCHED_OFF.flatMap(({ tables, neededWhile }) => [
    ...Object.values(neededWhile).map((query) => sql.raw(query)),
    ...keysOf(tables)
      .filter((name) => tables[name]?.isPersonal)
      .map((name) => sql`select 1 from ${sql.identifier(name)}`),
  ]).map((query) => requireThat("errors.backupNeedsModule", sql`not exists (${query})`));

export async function clearWorkingState(env: Env): Promise<void> {
  const names = SWITCHED_OFF.flatMap(({ tables }) => keysOf(tables).filter((name) => tables[name]?.isWorkingState));
  for (const name of names) await atomically(env, [sql`delete from ${sql.identifier(name)}`]);
}
