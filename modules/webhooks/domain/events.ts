import type { TypeName } from "offizin";
import { contentType } from "offizin/view";

/** What an admin can ask to be told of. */
export const TOPICS = {
  published: "office.webhooks.topics.published",
  withdrawn: "office.webhooks.topics.withdrawn",
  notice: "office.webhooks.topics.notice",
} as const;

export type Topic = keyof typeof TOPICS;

/** The event for a publication, or for a withdrawal if there is no revision. What only staff see causes none. */
export function eventOf(type: TypeName, revision: number | null): { topic: Topic; name: string } | undefined {
  const { readers, urgent } = contentType(type);
  if (readers === "staff") return undefined;
  const action = revision === null ? "withdrawn" : "published";
  return urgent ? { topic: "notice", name: `safety_notice.${action}` } : { topic: action, name: `content.${action}` };
}
