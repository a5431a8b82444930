import type { MessageId } from "../messages.ts";
import type { SectionKind } from "./sections.ts";

/** The outlines that a new page can start from. */
export const PAGE_TEMPLATES = {
  blank: { label: "office.newPage.blank", kinds: ["intro"] },
  topic: { label: "office.newPage.topic", kinds: ["intro", "textImage", "text", "faq"] },
  line: { label: "office.newPage.line", kinds: ["hero", "textImage", "buyBox", "faq"] },
  campaign: { label: "office.newPage.campaign", kinds: ["hero", "products", "quote", "newsletter"] },
  company: { label: "office.newPage.company", kinds: ["hero", "timeline", "team", "contactForm"] },
} satisfies Record<string, { label: MessageId; kinds: SectionKind[] }>;
