import { MARKET_CONFIGS } from "#site/markets.ts";
import { mapValues } from "../collections.ts";
import { type ContentType, defineType } from "../content/declaration.ts";
import { codes, flag } from "../content/fields.ts";
import { isRecord } from "../is-record.ts";
import { MARKETS, type Market } from "../locales.ts";

export const rules = defineType({
  label: "fields.advertisingRules",
  plural: "fields.advertisingRules",
  readers: "public",
  writers: "settings:manage",
  screens: { list: "office/settings", edit: "rules-edit", tab: 3, lead: "office.settings.rulesLead" },
  fixed: Object.fromEntries(MARKETS.map((id) => [id, {}])),
  fields: {
    signOff: flag("fields.signOff", { hint: "fields.signOffHint" }),
    approvals: codes("fields.approvals", { hint: "fields.approvalsHint" }),
    showsApprovalNumber: flag("fields.showsApprovalNumber"),
  },
  index: ({ signOff, approvals }) => ({ signOff: String(signOff), approvers: String(approvals.length || 1) }),
});

const overlaid = (base: unknown, over: unknown): unknown =>
  isRecord(base) && isRecord(over) ? { ...base, ...mapValues(over, (value, key) => overlaid(base[key], value)) } : over;

/** Lays the `rules` of offizin.config.ts over each market's preset. */
export function withConfiguredRules(type: ContentType<unknown>): ContentType<unknown> {
  const fixed = mapValues(
    type.fixed ?? {},
    (preset, market) => overlaid(preset, MARKET_CONFIGS[market as Market]?.rules ?? {}) as object,
  );
  return { ...type, fixed };
}
