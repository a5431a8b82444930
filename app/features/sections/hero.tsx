import { use } from "react";
import type { SectionView } from "#domain/view/compose.ts";
import { EditButton, EditorContext, SectionControls } from "../editing/controls.tsx";
import { ImageSlot, Line, LinkButton } from "./blocks.tsx";

const OVERLAYS = [
  ["overlay-desktop", "(min-width: 1024px)"],
  ["overlay-tablet", "(min-width: 321px)"],
  ["overlay-mobile", "(max-width: 320px)"],
] as const;

const NOTHING = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";

interface Props {
  section: SectionView;
  /** The first head of a page is its title. */
  isFirst: boolean;
}

export function Hero({ section, isFirst }: Props) {
  const overlays = OVERLAYS.flatMap(([name, media]) => (section[name] ? [{ ...section[name], media }] : []));
  return (
    <section className="hero">
      <SectionControls section={section} />
      <ImageSlot block={section.image} sizes="100vw" first={isFirst} />
      {overlays.some(({ picture }) => picture) && (
        <picture className="hero-overlay">
          {OVERLAYS.map(([name, media]) => (
            <source key={name} media={media} srcSet={section[name]?.picture?.src ?? NOTHING.replaceAll(" ", "%20")} />
          ))}
          <img alt="" fetchPriority="low" />
        </picture>
      )}
      <div className="wrap">
        <div className="hero-panel">
          <Line block={section.header} as={isFirst ? "h1" : "h2"} />
          <Line block={section.subheader} as="p" className="lead" />
          <LinkButton block={section.button} className="button" />
        </div>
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

export function Intro({ section, isFirst }: Props) {
  return (
    <header className="intro wrap">
      <SectionControls section={section} />
      <Line block={section.header} as={isFirst ? "h1" : "h2"} />
      <Line block={section.subheader} as="p" className="lead" />
    </header>
  );
}
