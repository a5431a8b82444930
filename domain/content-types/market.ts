import { defineType } from "../content/declaration.ts";
import { flag, group, line, list } from "../content/fields.ts";
import { MARKETS } from "../locales.ts";

export const market = defineType({
  label: "fields.market",
  plural: "fields.markets",
  readers: "public",
  writers: "settings:manage",
  screens: { list: "office/settings", edit: "market-edit", tab: 2, lead: "office.settings.marketsLead" },
  fixed: Object.fromEntries(MARKETS.map((id) => [id, id === "DE" ? { professionals: true } : {}])),
  fields: {
    professionals: flag("fields.showProfessionalLogin"),
    staffEmail: line("fields.staffEmail", { input: "email" }),
    company: group("fields.company", {
      name: line("fields.name"),
      street: line("fields.street"),
      place: line("fields.postalCodeAndPlace"),
      phone: line("fields.phone"),
      email: line("fields.email", { input: "email" }),
    }),
    social: list(
      "fields.socialLinks",
      {
        name: line("fields.name", { required: true }),
        link: line("fields.link", { input: "link", required: true }),
      },
      { row: "fields.link" },
    ),
  },
});
