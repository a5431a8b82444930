import { type SQL, sql } from "drizzle-orm";
import { inLocale } from "#domain/addresses/paths.ts";
import type { Message, MessageId } from "#domain/messages.ts";
import { QUEUE_COUNTED } from "#domain/paging.ts";
import { type Permission, type Viewer, can } from "#domain/permissions.ts";
import { countUpTo } from "#worker/platform/database.ts";
import type { AppContext } from "../context.ts";

export interface Task {
  title: Message;
  href: string;
  /** When it is due, or goes live. */
  at?: number | null;
  /** Its time is a deadline, which lasts to the end of its day. */
  isDeadline?: boolean;
  /** What is unusual about it. */
  note?: MessageId | undefined;
}

/** Things of one kind that wait. `tasks` are the first few, where each is worth naming. */
export interface Queue {
  label: Message;
  href: string;
  count: number;
  /** There may be more than were counted. */
  isAtLeast?: true;
  tasks: Task[];
}

/** One entry of the start screen's to-do list. The most pressing have the lowest `position`. */
export interface TodoSource {
  position: number;
  queues(context: AppContext): Promise<Queue[]>;
}

export const TASKS_SHOWN = 5;

interface CountedRows {
  position: number;
  needs: Permission;
  label: Message;
  /** The `routePath` of the list that has them. */
  path: string;
  /** A FROM with its WHERE. */
  rows: SQL | ((viewer: Viewer) => SQL);
  /** The first few by name. */
  tasks?: (context: AppContext, rows: SQL) => Promise<Task[]>;
}

/** A to-do that counts the rows of a query. */
export function countedTodo({ position, needs, label, path, rows, tasks: tasksOf }: CountedRows): TodoSource {
  async function queues(context: AppContext): Promise<Queue[]> {
    if (!can(context.viewer, needs)) return [];
    const from = typeof rows === "function" ? rows(context.viewer) : rows;
    const [count, tasks = []] = await Promise.all([
      countUpTo(context.env, sql`select 1 from ${from}`, QUEUE_COUNTED + 1),
      tasksOf?.(context, from),
    ]);
    return [{ label, href: inLocale(context.locale, path), count, tasks }];
  }
  return { position, queues };
}
