import { defineType } from "../content/declaration.ts";
import { flag } from "../content/fields.ts";
import { MARKETS } from "../locales.ts";

export const rules = defineType({
  label: "fields.advertisingRules",
  plural: "fields.advertisingRules",
  readers: "public",
  writers: "settings:manage",
  screens: { list: "office/settings", edit: "rules-edit", tab: 3, lead: "office.settings.rulesLead" },
  fixed: Object.fromEntries(MARKETS.map((id) => [id, {}])),
  fields: {
    signOff: flag("fields.signOff", { hint: "fields.signOffHint" }),
  },
  index: ({ signOff }) => ({ signOff: String(signOff) }),
});
