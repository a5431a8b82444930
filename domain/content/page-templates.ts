import { isOneOf, mapValues } from "../collections.ts";
import type { MessageId } from "../messages.ts";
import { fromManifests } from "../module/manifests.ts";
import { SECTION_KINDS } from "./sections.ts";

export interface PageTemplate {
  label: MessageId;
  /** A kind of section whose module is switched off is left out. */
  kinds: readonly string[];
}

const TEMPLATES: Record<string, PageTemplate> = {
  blank: { label: "office.newPage.blank", kinds: ["intro"] },
  topic: { label: "office.newPage.topic", kinds: ["intro", "textImage", "text", "faq"] },
  ...fromManifests("pageTemplates"),
};

/** The outlines that a new page can start from. */
export const PAGE_TEMPLATES = mapValues(TEMPLATES, ({ label, kinds }) => ({
  label,
  kinds: kinds.filter((kind) => isOneOf(SECTION_KINDS, kind)),
}));
