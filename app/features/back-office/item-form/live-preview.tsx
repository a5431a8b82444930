import { useEffect, useState } from "react";
import { ProductPage } from "#app/features/catalogue/product-page.tsx";
import { Specimen } from "#app/features/lexicon/specimen.tsx";
import { StoryPage } from "#app/features/magazine/story.tsx";
import type { action } from "#app/routes/office/preview-data.ts";
import { AddMessages, useT } from "#app/routing/messages.tsx";
import { RELEASE_FIELD } from "#app/routing/outcome.ts";
import { postForJson } from "#app/routing/post.ts";
import { usePathTo, useRootData } from "#app/routing/root-data.ts";
import type { ItemKey } from "#domain/content-types/index.ts";
import type { Locale } from "#domain/locales.ts";
import { StoredPage } from "../../sections/page.tsx";
import { AsRecord } from "../as-record.tsx";
import { Panel } from "../screen.tsx";

type Shown = Extract<Awaited<ReturnType<typeof action>>, { ok: true }>["result"];

const TYPING_PAUSE = 400;

/** Follows a form's typing, in the locale of its open tab. While the values are not valid, it keeps the last that were. */
export function LivePreview({ item: { type, id }, data, locale }: { item: ItemKey; data: unknown; locale: Locale }) {
  const t = useT();
  const address = usePathTo()("office/preview-data");
  const release = useRootData().staff?.release?.id ?? "";
  const [{ shown, isBehind }, setState] = useState<{ shown?: Shown; isBehind?: boolean }>({});
  const json = JSON.stringify(data);

  useEffect(() => {
    let isCurrent = true;
    const ask = async () => {
      const answer = await postForJson<Shown>(address, { type, id, locale, data: json, [RELEASE_FIELD]: release });
      if (isCurrent)
        setState((last) => (answer.ok && answer.result ? { shown: answer.result } : { ...last, isBehind: true }));
    };
    const timer = setTimeout(() => void ask(), TYPING_PAUSE);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [address, type, id, locale, json, release]);

  const { product, specimen, story, page } = shown ?? {};
  const title = t("office.itemForm.livePreview", { locale });
  return (
    <Panel title={title}>
      {isBehind && <p className="small">{t("office.itemForm.previewWaits")}</p>}
      {shown && !(product ?? specimen ?? story ?? page) && (
        <p className="small">{t("office.itemForm.previewNotShown")}</p>
      )}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls. */}
      <div className="live-preview" role="img" aria-label={title} tabIndex={0}>
        {shown && (product ?? specimen ?? story ?? page) && (
          <div inert>
            <AsRecord locale={shown.locale}>
              <AddMessages messages={shown.messages}>
                {product && <ProductPage product={product} />}
                {specimen && <Specimen entry={specimen} />}
                {story && <StoryPage story={story} />}
                {page && <StoredPage page={page} />}
              </AddMessages>
            </AsRecord>
          </div>
        )}
      </div>
    </Panel>
  );
}
