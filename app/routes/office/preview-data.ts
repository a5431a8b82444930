import { withSectionMessages } from "#app/routing/editorial.server.ts";
import { act, load, parseJson } from "#app/routing/handlers.server.ts";
import { TYPE_NAMES } from "#domain/content-types/index.ts";
import { found } from "#domain/errors.ts";
import { LOCALES } from "#domain/locales.ts";
import { previewOf, shownMessages } from "#worker/services/content/previews.ts";

// For the preview beside an item's form.

export const loader = load(() => null);

export const action = act(async ({ context, locale: own }, { text }) => {
  const type = found(TYPE_NAMES.find((one) => one === text("type")));
  const locale = LOCALES.find((one) => one === text("locale")) ?? own;
  const preview = await previewOf(context, { type, id: text("id") }, parseJson("data", text("data")), locale);
  if (preview === "incomplete") return null;
  return {
    ...preview,
    isShown: Object.values(preview).some(Boolean),
    page: preview.page && withSectionMessages(preview.page, locale),
    locale,
    messages: await shownMessages(locale),
  };
});
