import type { SectionView } from "#domain/view/compose.ts";
import { Line, LinkButton, Text } from "./blocks.tsx";

/** The heading, text and button with which most sections begin. */
export function SectionLead({ section: { heading, text, button } }: { section: SectionView }) {
  return (
    <div className="section-lead">
      <Line block={heading} as="h2" />
      <Text block={text} />
      <LinkButton block={button} />
    </div>
  );
}
