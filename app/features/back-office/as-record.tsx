import type { ReactNode } from "react";
import { RootContext, useRootData } from "#app/routing/root-data.ts";
import { ShownElsewhere } from "#app/ui/seo.tsx";
import { languageTag, marketOf, type Locale } from "#domain/locales.ts";

function unfold(record: HTMLElement | null): void {
  for (const details of record?.querySelectorAll("details") ?? []) details.open = true;
}

/** Shows a public page's components in another locale than the screen's own, with nothing to edit and nothing folded away. */
export function AsRecord({ locale, children }: { locale: Locale; children: ReactNode }) {
  const site = {
    ...useRootData(),
    locale,
    lang: languageTag(locale),
    market: marketOf(locale),
    staff: undefined,
    path: "",
  };
  return (
    <RootContext value={site}>
      <ShownElsewhere value>
        <div className="record" lang={site.lang} ref={(element) => unfold(element)}>
          {children}
        </div>
      </ShownElsewhere>
    </RootContext>
  );
}
