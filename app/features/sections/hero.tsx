import { use } from "react";
import { Slot } from "#app/ui/slot.tsx";
import type { SectionView } from "#domain/view/compose.ts";
import asides from "#site/slots/hero-aside.ts";
import { EditButton, EditorContext, SectionControls, SectionEnd } from "../editing/controls.tsx";
import { ImageSlot, Line, LinkButton } from "./blocks.tsx";

const OVERLAYS = [
  ["overlay-desktop", "(min-width: 1024px)"],
  ["overlay-tablet", "(min-width: 321px)"],
  ["overlay-mobile", "(max-width: 320px)"],
] as const;

const NOTHING = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";

interface Props {
  section: SectionView;
  /** For a page's first head: what stands in for a headline that it lacks. */
  title?: string;
}

function Headline({ section: { header }, title }: Props) {
  return header ? <Line block={header} as={title ? "h1" : "h2"} /> : title && <h1>{title}</h1>;
}

export function Hero({ section, title }: Props) {
  const isOfProduct = section.layout === "product";
  const overlays = OVERLAYS.flatMap(([name, media]) => (section[name] ? [{ ...section[name], media }] : []));
  return (
    <section className="hero" data-layout={section.layout}>
      <SectionControls section={section} />
      {!isOfProduct && (
        <ImageSlot
          block={section.image}
          sizes={section.layout === "split" ? "(min-width: 50rem) 55vw, 100vw" : "100vw"}
          first={Boolean(title)}
        />
      )}
      {!isOfProduct && overlays.some(({ picture }) => picture) && (
        <picture className="hero-overlay">
          {OVERLAYS.map(([name, media]) => (
            <source key={name} media={media} srcSet={section[name]?.picture?.src ?? NOTHING.replaceAll(" ", "%20")} />
          ))}
          <img alt="" fetchPriority="low" />
        </picture>
      )}
      <div className="wrap">
        <div className="hero-panel">
          <Headline section={section} title={title} />
          <Line block={section.subheader} as="p" className="lead" />
          <LinkButton block={section.button} className="button" />
          <SectionEnd section={section} />
        </div>
        {isOfProduct && <Slot parts={asides} section={section} />}
      </div>
      {use(EditorContext) && (
        <div className="overlay-pins">
          {overlays.map(({ id }) => (
            <EditButton key={id} kind="image" id={id} note={id.split("-").at(-1)} />
          ))}
        </div>
      )}
    </section>
  );
}

export function Intro({ section, title }: Props) {
  return (
    <header className="intro wrap">
      <SectionControls section={section} />
      <Headline section={section} title={title} />
      <Line block={section.subheader} as="p" className="lead" />
    </header>
  );
}
