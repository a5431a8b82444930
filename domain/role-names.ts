import { own } from "./collections.ts";
import { type Message, msg } from "./messages.ts";
import { fromManifests } from "./module/manifests.ts";
import { approvedMarkets, reviewedLocales } from "./permissions.ts";

const NAMES: Record<string, Message> = {
  Admin: "office.roles.admin",
  content_editor: "office.roles.contentEditor",
  view_only: "office.roles.viewOnly",
  ...fromManifests("roles"),
  professional: "office.roles.preApprovedProfessional",
};

export function roleName(role: string): Message {
  const [market] = approvedMarkets([role]);
  if (market) return msg("office.roles.approver", { market });
  const locales = reviewedLocales([role]).join(", ");
  return own(NAMES, role) ?? msg("office.roles.reviewer", { locales });
}
