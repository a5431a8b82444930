import { useEffect, useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { useHydrated, usePathTo } from "#app/routing/root-data.ts";
import type { Data } from "#domain/content-types/index.ts";
import { type Look, lookOf } from "#domain/view/look.ts";
import { Panel } from "../screen.tsx";

function apply(page: Document, { attributes, tokens, fontFaces }: Look): () => void {
  const root = page.documentElement;
  for (const [name, value] of Object.entries(attributes)) {
    if (value) root.setAttribute(name, value);
    else root.removeAttribute(name);
  }
  root.removeAttribute("style");
  for (const [name, value] of Object.entries(tokens)) root.style.setProperty(name, value);
  const faces = Object.assign(page.createElement("style"), { textContent: fontFaces });
  page.head.append(faces);
  return () => faces.remove();
}

/** The real home page, with the form's colours, fonts and styles laid over it. */
export function BrandPreview({ brand }: { brand: Data<"brand"> }) {
  const t = useT();
  const [home, hydrated] = [usePathTo()("home"), useHydrated()];
  const [page, setPage] = useState<Document | null>(null);
  useEffect(() => (page ? apply(page, lookOf(brand)) : undefined), [page, brand]);

  const title = t("office.itemForm.brandPreview");
  return (
    <Panel title={title}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls. */}
      <div className="live-preview brand-preview" role="img" aria-label={title} tabIndex={0}>
        {hydrated && (
          // oxlint-disable-next-line react/iframe-missing-sandbox -- It is this site's own page.
          <iframe
            inert
            title={title}
            src={home}
            onLoad={({ currentTarget }) => setPage(currentTarget.contentDocument)}
          />
        )}
      </div>
    </Panel>
  );
}
