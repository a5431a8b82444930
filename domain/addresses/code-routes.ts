import { contentType, readPermission, TYPE_NAMES } from "../content-types/index.ts";
import { NAMED_ROUTES, routeMatcher } from "./match.ts";
import type { Route } from "./routes.ts";

/** Each content type's edit form, as its declaration names it. */
const EDIT_ROUTES = TYPE_NAMES.flatMap((type): Route[] => {
  const { screens } = contentType(type);
  return screens ? [{ name: "office/item", path: `${screens.edit}/:id`, access: readPermission(type) }] : [];
});

/** All that code serves by itself. Stored pages join these in the directory. */
export const CODE_ROUTES: readonly Route[] = [...NAMED_ROUTES, ...EDIT_ROUTES];

export const findCodeRoute = routeMatcher(CODE_ROUTES);
