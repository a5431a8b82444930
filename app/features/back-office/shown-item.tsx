import { Slot } from "#app/ui/slot.tsx";
import type { Locale } from "#domain/locales.ts";
import pagesOfModules from "#site/slots/shown.ts";
import type { Shown } from "#worker/services/content/previews.ts";
import { StoredPage } from "../sections/page.tsx";
import { ItemPage } from "../stories/shown-fields.tsx";
import { StoryPage } from "../stories/story.tsx";
import { AsRecord } from "./as-record.tsx";

/** An item's page as visitors get it, inside a screen of the back office. */
export function ShownItem({ shown, locale }: { shown: Shown; locale: Locale }) {
  const { story, page, item } = shown;
  return (
    <AsRecord locale={locale}>
      <Slot parts={pagesOfModules} shown={shown} />
      {story && <StoryPage type={story.type} story={story} />}
      {page && <StoredPage page={page} />}
      {item && <ItemPage item={item} />}
    </AsRecord>
  );
}
