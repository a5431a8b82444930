import { mapValues, own } from "./collections.ts";
import { type Message, type MessageId, msg, nested } from "./messages.ts";
import { fromManifests } from "./module/manifests.ts";
import { marketsWithRole, reviewedLocales } from "./permissions.ts";

const NAMES: Record<string, Message> = {
  Admin: "office.roles.admin",
  content_editor: "office.roles.contentEditor",
  view_only: "office.roles.viewOnly",
  privacy_officer: "office.roles.privacyOfficer",
  ...fromManifests("roles"),
  ...mapValues(fromManifests("tokenKinds"), ({ label }) => label),
  professional: "office.roles.preApprovedProfessional",
};

/** The roles that are given for a market, by their kind. */
export const MARKET_ROLE_NAMES: Record<string, MessageId> = {
  approver: "office.roles.approver",
  ...fromManifests("marketRoles"),
};

export function roleName(role: string): Message {
  for (const [kind, name] of Object.entries(MARKET_ROLE_NAMES)) {
    const [market] = marketsWithRole(kind, [role]);
    if (market) return msg("office.roles.inMarket", { role: nested(name), market });
  }
  const locales = reviewedLocales([role]).join(", ");
  return own(NAMES, role) ?? msg("office.roles.inMarket", { role: nested("office.roles.reviewer"), market: locales });
}
