import { Suspense, use, type ReactNode } from "react";
import type { SectionKind } from "#domain/content/sections.ts";
import { plainText } from "#domain/rich-text/plain-text.ts";
import type { SectionView } from "#domain/view/compose.ts";
import type { StoryCard } from "#domain/view/stories.ts";
import { BuyBox } from "../basket/buy-box.tsx";
import { ProductGrid } from "../catalogue/product-grid.tsx";
import ShortContactForm from "../contact/section.tsx";
import { EditButton, EditorContext, EntryControls } from "../editing/controls.tsx";
import { Plates } from "../lexicon/plates.tsx";
import { StoryCards } from "../magazine/story-cards.tsx";
import SignUp from "../newsletter/section.tsx";
import Player from "../video/player.tsx";
import { ImageSlot, Line, LinkButton, Text } from "./blocks.tsx";

export type Teasers = StoryCard[] | Promise<StoryCard[]>;

function lead({ heading, text, button }: SectionView): ReactNode {
  return (
    <div className="section-lead">
      <Line block={heading} as="h2" />
      <Text block={text} />
      <LinkButton block={button} />
    </div>
  );
}

function entries(section: SectionView, List: "ul" | "ol" = "ul"): ReactNode {
  return (
    <List className="entries">
      {section.entries.map((entry) => (
        <li key={entry.id}>
          <ImageSlot block={entry.image} sizes="(min-width: 60rem) 33vw, 100vw" />
          <Line block={entry.title} as="h3" />
          <Text block={entry.text} />
          <LinkButton block={entry.button} />
          <EntryControls section={section} entry={entry.id} />
        </li>
      ))}
    </List>
  );
}

function Articles({ teasers }: { teasers: Teasers }) {
  return <StoryCards stories={Array.isArray(teasers) ? teasers : use(teasers)} route="article" />;
}

const listed = (section: SectionView) => (
  <>
    {lead(section)}
    {entries(section)}
  </>
);
const ordered = (section: SectionView) => (
  <>
    {lead(section)}
    {entries(section, "ol")}
  </>
);
const pictured = (section: SectionView) => (
  <>
    {lead(section)}
    <ImageSlot block={section.image} />
  </>
);
const withProducts = (section: SectionView) => (
  <>
    {lead(section)}
    <ProductGrid products={section.products ?? []} />
  </>
);

/** Editors get it unfolded, since its title is then a control of its own. */
function Folded({ section }: { section: SectionView }) {
  const [Fold, Title] = use(EditorContext) ? (["div", "div"] as const) : (["details", "summary"] as const);
  return (
    <div className="questions">
      {section.entries.map((entry) => (
        <Fold key={entry.id}>
          <Title>
            <Line block={entry.title} as="span" />
          </Title>
          <Text block={entry.text} />
          <LinkButton block={entry.button} />
          <EntryControls section={section} entry={entry.id} />
        </Fold>
      ))}
    </div>
  );
}

const folded = (section: SectionView) => (
  <>
    {lead(section)}
    <Folded section={section} />
  </>
);

/** The markup of each kind of section. Most of what tells them apart is in sections.css. */
export const DESIGNS: Record<
  Exclude<SectionKind, "hero" | "intro">,
  (section: SectionView, teasers: Teasers) => ReactNode
> = {
  text: lead,
  callout: lead,
  textImage: pictured,
  download: pictured,
  steps: ordered,
  timeline: ordered,
  figures: listed,
  cards: listed,
  downloads: listed,
  team: listed,
  places: listed,
  faq: folded,
  jobs: folded,
  products: withProducts,
  favourites: withProducts,
  directions: (section) => (
    <>
      {pictured(section)}
      {entries(section)}
    </>
  ),
  herbarium: (section) => (
    <>
      {lead(section)}
      <Plates ingredients={section.ingredients ?? []} />
    </>
  ),
  buyBox: (section) => (
    <>
      {lead(section)}
      {section.offers?.map((offer) => (
        <BuyBox key={offer.id} offer={offer} />
      ))}
    </>
  ),
  gallery: (section) => (
    <>
      {lead(section)}
      <ul className="entries">
        {section.entries.map((entry) => (
          <li key={entry.id}>
            <ImageSlot block={entry.image} sizes="(min-width: 60rem) 33vw, 100vw" />
            <Line block={entry.title} as="p" className="small" />
            <EntryControls section={section} entry={entry.id} />
          </li>
        ))}
      </ul>
    </>
  ),
  video: (section) => (
    <>
      {lead(section)}
      <div className="frame video">
        {section.video && (
          <Player
            title={plainText(section.heading?.html ?? "") || "Video"}
            {...section.video}
            image={section.image?.picture}
          />
        )}
        {section.image && (
          <EditButton kind="image" id={section.image.id} isEmpty={!section.image.picture && !section.video} />
        )}
      </div>
    </>
  ),
  contactForm: (section) => (
    <>
      {lead(section)}
      <ShortContactForm countries={section.countries ?? []} />
    </>
  ),
  newsletter: (section) => (
    <>
      {lead(section)}
      <SignUp countries={section.countries ?? []} />
    </>
  ),
  quote: ({ text, heading }) => (
    <figure>
      <blockquote>
        <Text block={text} />
      </blockquote>
      <Line block={heading} as="figcaption" />
    </figure>
  ),
  // Teasers are no part of what a visitor came to read, so a page does not wait for them.
  articles: (section, teasers) => (
    <>
      {lead(section)}
      <Suspense fallback={<div className="stories awaited" />}>
        <Articles teasers={teasers} />
      </Suspense>
    </>
  ),
};
