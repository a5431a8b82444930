import { act, byIntent, load, type PageRequest } from "#app/routing/handlers.server.ts";
import { parseJson } from "#app/routing/handlers.server.ts";
import { TYPE_NAMES, type ItemKey } from "#domain/content-types/index.ts";
import { found } from "#domain/errors.ts";
import { staffMessagesFor } from "#messages/index.ts";
import * as inPlace from "#worker/services/content/in-place.ts";
import { addToMenu, menuPlaces } from "#worker/services/content/menu-entries.ts";
import { marketsOfSection, takeStep, undoStep } from "#worker/services/content/page-building.ts";
import { unchecked } from "#worker/services/content/plan.ts";

// For editing an item on the page that shows it. That page says whether it shows drafts, as it says its release.

const keyIn = ({ query }: PageRequest): ItemKey => ({
  type: found(TYPE_NAMES.find((type) => type === query.get("type"))),
  id: query.get("id") ?? "",
});

export const loader = load(() => null);

export const action = act((page, { intent, text }) => {
  const context = { ...page.context, showsDrafts: text("showsDrafts") === "true" };
  const key = keyIn(page);
  return byIntent(intent, {
    open: async () => ({
      ...(await inPlace.open(context, key)),
      messages: staffMessagesFor(page.locale, "problems"),
    }),
    draft: () => inPlace.shownVersion(context, key),
    save: () =>
      inPlace.save(context, key, {
        data: unchecked(parseJson("data", text("data"))),
        revision: Number(text("revision")),
        base: text("base") ? Number(text("base")) : undefined,
        reason: text("reason").slice(0, 1000),
      }),
    step: () => takeStep(context, key.id, parseJson("step", text("step"))),
    menuPlaces: () => menuPlaces(context),
    addToMenu: () => addToMenu(context, key.id, text("place"), Number(text("revision"))),
    markets: () => marketsOfSection(context, key.id, text("section")),
    undo: () =>
      undoStep(context, key.id, {
        data: unchecked(parseJson("data", text("data"))),
        revision: Number(text("revision")),
      }),
    publish: () => inPlace.publishDraft(context, key, text("state")),
  });
});
