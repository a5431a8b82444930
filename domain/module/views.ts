import views from "#site/view.ts";
import type { TypeName } from "../content-types/index.ts";
import type { ModuleView } from "./view.ts";

export const VIEWS: readonly ModuleView[] = views;

type ByType = "appearance" | "audience" | "cards" | "showsField";

/** What a module says of one type. */
export const viewOfType = <Part extends ByType>(part: Part, type: TypeName) =>
  VIEWS.map((view) => view[part]?.[type]).find(Boolean) as NonNullable<ModuleView[Part]>[TypeName];

export const SHARDED = VIEWS.flatMap(({ shards }) => shards ?? []);
