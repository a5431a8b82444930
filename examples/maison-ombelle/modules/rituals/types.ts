import { defineType, html, line, markets, routePath, translated } from "offizin";

export const ritual = defineType({
  label: "rituals.one",
  plural: "rituals.plural",
  readers: "public",
  writers: "content:write",
  screens: { list: "office/rituals", edit: "ritual-edit" },
  title: "title",
  address: (id) => routePath("ritual", { id }),
  hasPages: true,
  shown: ["steps"],
  wordingCheck: {},
  fields: {
    title: translated(line("fields.title"), { required: true }),
    steps: translated(html("rituals.steps")),
    until: line("rituals.until", { input: "date" }),
    markets: markets(),
  },
});
