import { contentType, TYPE_NAMES } from "#domain/content-types/index.ts";
import type { Snapshot } from "#domain/view/snapshot.ts";
import { readSnapshot } from "../platform/content/queries.ts";
import type { AppContext } from "./context.ts";

const SETTINGS = TYPE_NAMES.filter(
  (type) => contentType(type).fixed && contentType(type).writers === "settings:manage",
);

/** What admins have set, as published now. A request reads it once. */
export const readSettings = ({ env, content }: AppContext): Promise<Snapshot> =>
  content.once("settings", () => readSnapshot(env, SETTINGS));
