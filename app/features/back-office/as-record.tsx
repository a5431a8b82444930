import type { ReactNode } from "react";
import { languageTag, marketOf, type Locale } from "../../../worker/domain/locales.ts";
import { OtherSite, useSite } from "../../routing/site.ts";

function unfold(record: HTMLElement | null): void {
  for (const details of record?.querySelectorAll("details") ?? []) details.open = true;
}

/** Shows a public page's components in another locale than the screen's own, with nothing to edit and nothing folded away. */
export function AsRecord({ locale, children }: { locale: Locale; children: ReactNode }) {
  const site = {
    ...useSite(),
    locale,
    lang: languageTag(locale),
    market: marketOf(locale),
    staff: undefined,
    path: "",
  };
  return (
    <OtherSite value={site}>
      <div className="record" lang={site.lang} ref={(element) => unfold(element)}>
        {children}
      </div>
    </OtherSite>
  );
}
