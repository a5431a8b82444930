import type { ParseArgsOptionsConfig } from "node:util";
import type { SQL } from "drizzle-orm";
import type { ItemKey } from "#domain/content-types/index.ts";
import loadCommands from "#site/command.ts";
import type { Statement } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import type { Change } from "#worker/services/content/plan.ts";
import type { Examined, Finding } from "./findings.ts";

export interface Command {
  usage: string;
  about: string;
  options: ParseArgsOptionsConfig;
  /** A word that must come first. */
  source?: string;
  argument?: string;
  run(flags: Record<string, unknown>, argument: string): Promise<void>;
}

/** What a restore of the same site's backup must not undo, and what it tells of that. Conditions are SQL on the table's row. */
export interface RestoreRules {
  /** A query of the `type, id` of the items that stay as they are, with their history. */
  keptItems?: SQL;
  /** By table: the site's rows that take the place of the backup's. */
  keptRows?: Record<string, SQL>;
  /** Runs before those rows are put back. `logged` is a list of the ids in the site's audit log for an action. */
  beforeKeptRows?(logged: (action: string) => SQL): Statement[];
  /** Runs after that. `erased` lists the addresses that have been erased since the backup. */
  afterKeptRows?(erased: SQL): Statement[];
  /** Runs instead of all that when the backup is of another site, or there is no site yet. */
  intoAnotherSite?: Statement[];
  /** A query of the `blob` of each file that those rows hold. */
  keptFiles?: SQL;
  /** By the line that reports it: a FROM with its WHERE, for what is kept and for what is rolled back. */
  kept?(since: number): Record<string, SQL>;
  rolledBack?(since: number): Record<string, SQL>;
  /** Of the items that are rolled back, those that the report must name first, as `type/id` with their descriptions. */
  notable?(env: Env, items: ItemKey[]): Promise<Map<string, string>>;
}

/** What a module adds to the `offizin` command. Its `command.ts` exports this. */
export interface ModuleCommand {
  commands?: Record<string, Command>;
  /** The names that `offizin secret` takes. */
  secrets?: string[];
  /** For `offizin doctor`, by subject. */
  checks?: Record<string, (site: Examined) => Promise<Finding[]>>;
  /** Its tables that have a column `email`. */
  tablesWithAddresses?: string[];
  restore?: RestoreRules;
  /** Upgrades of stored data that SQL cannot do. Each runs once, after all migrations, and again after a restore or if it was cut short. It writes with `atomically`. */
  conversions?: Record<string, (env: Env) => Promise<void>>;
  /** For a project's `npm test`: content to add to a scratch site, and by `routePath` the texts that pages must then show in every locale. */
  samples?: { changes(): Change[]; shown: Record<string, string[]> };
  /** What to say when the site has moved to another address. */
  afterMove?: string;
}

export const defineCommand = (command: ModuleCommand): ModuleCommand => command;

/** Collects this property from every module whose command defines it. */
export async function fromCommands<Part extends keyof ModuleCommand>(
  part: Part,
): Promise<NonNullable<ModuleCommand[Part]>[]> {
  const commands: readonly ModuleCommand[] = await loadCommands();
  return commands.map((command) => command[part]).filter((one) => one !== undefined);
}
