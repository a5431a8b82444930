import { keysOf } from "../collections.ts";
import type { MessageId } from "../messages.ts";

/** The author of the demo's revisions. The page structure is loaded under another name, and stays. */
export const DEMO_AUTHOR = "demo";

/** The demo's fictional people, by their mailbox. */
export const DEMO_DOMAIN = "@example.test";
export const DEMO_MAILBOXES = {
  staff: ["admin", "viewer", "experts", "approver", "safety", "reviewer-it"],
  professionals: ["professional", "pharmacist", "applicant"],
} as const;

/** The ids of the demo's messages and reports start with this. Real ones are hexadecimal. */
export const DEMO_ROW = "demo";

/** What the launch checklist looks for in every item. */
export const LEFTOVERS = {
  sample: { label: "office.launch.sampleTexts", isIn: (json) => json.includes('"sample":true') },
  name: { label: "office.launch.demoCompanyName", isIn: (json) => /Musterhof|Musterau/.test(json) },
  files: { label: "office.launch.demoPicturesAndDocuments", isIn: (json) => json.includes('"/demo/') },
  links: { label: "office.launch.exampleLinks", isIn: (json) => json.includes("example.com") },
  notice: { label: "office.launch.demoNotice", isIn: (json) => json.includes('"demo":true') },
} satisfies Record<string, { label: MessageId; isIn: (json: string) => boolean }>;

export const leftoversIn = (json: string): string[] => keysOf(LEFTOVERS).filter((name) => LEFTOVERS[name].isIn(json));
