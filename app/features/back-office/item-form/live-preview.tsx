import { usePosted } from "#app/features/editing/use-answer.ts";
import type { action } from "#app/routes/office/preview-data.ts";
import { AddMessages, useT } from "#app/routing/messages.tsx";
import { usePathTo } from "#app/routing/root-data.ts";
import type { ItemKey } from "#domain/content-types/index.ts";
import type { Locale } from "#domain/locales.ts";
import { Panel } from "../screen.tsx";
import { ShownItem } from "../shown-item.tsx";
import { SearchResult } from "./search-result.tsx";

type Answer = Extract<Awaited<ReturnType<typeof action>>, { ok: true }>["result"];

const TYPING_PAUSE = 400;

/** Follows a form's typing, in the locale of its open tab. While the values are not valid, it keeps the last that were. */
export function LivePreview({ item: { type, id }, data, locale }: { item: ItemKey; data: unknown; locale: Locale }) {
  const t = useT();
  const address = usePathTo()("office/preview-data");
  const question = { type, id, locale, data: JSON.stringify(data) };
  const { answer: shown, isBehind } = usePosted<Answer>(address, question, TYPING_PAUSE);

  const title = t("office.itemForm.livePreview", { locale });
  return (
    <>
      <Panel title={title}>
        {isBehind && <p className="small">{t("office.itemForm.previewWaits")}</p>}
        {shown && !shown.isShown && <p className="small">{t("office.itemForm.previewNotShown")}</p>}
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls. */}
        <div className="live-preview" role="img" aria-label={title} tabIndex={0}>
          {shown?.isShown && (
            <div inert>
              <AddMessages messages={shown.messages}>
                <ShownItem shown={shown} locale={shown.locale} />
              </AddMessages>
            </div>
          )}
        </div>
      </Panel>
      {shown?.result && <SearchResult {...shown.result} />}
    </>
  );
}
