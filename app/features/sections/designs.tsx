import { use, type ReactNode } from "react";
import { mergeTables } from "#domain/collections.ts";
import { plainText } from "#domain/rich-text/plain-text.ts";
import type { SectionView } from "#domain/view/compose.ts";
import ofModules from "#site/slots/sections.ts";
import { EditButton, EditorContext, EntryControls } from "../editing/controls.tsx";
import Player from "../video/player.tsx";
import { ImageSlot, Line, LinkButton, Text } from "./blocks.tsx";
import { SectionLead } from "./lead.tsx";

/** `later` is the content of a section that loads later. */
export type Design = (section: SectionView, later: never) => ReactNode;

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

const lead = (section: SectionView) => <SectionLead section={section} />;

const listed = (section: SectionView) => (
  <>
    <SectionLead section={section} />
    {entries(section)}
  </>
);
const ordered = (section: SectionView) => (
  <>
    <SectionLead section={section} />
    {entries(section, "ol")}
  </>
);
const pictured = (section: SectionView) => (
  <>
    <SectionLead section={section} />
    <ImageSlot block={section.image} />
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
    <SectionLead section={section} />
    <Folded section={section} />
  </>
);

/** The markup of each kind of section. Most of what tells them apart is in sections.css. */
const OWN_DESIGNS = {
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

  directions: (section) => (
    <>
      {pictured(section)}
      {entries(section)}
    </>
  ),
  gallery: (section) => (
    <>
      <SectionLead section={section} />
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
      <SectionLead section={section} />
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
  quote: ({ text, heading }) => (
    <figure>
      <blockquote>
        <Text block={text} />
      </blockquote>
      <Line block={heading} as="figcaption" />
    </figure>
  ),
} satisfies Record<string, Design>;

export const DESIGNS = mergeTables<Design>([OWN_DESIGNS, ...ofModules]);
