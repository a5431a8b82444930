import { file, html, inPanel, line, markets, translated } from "./fields.ts";

/** What a magazine article and a blog post have in common. */
export const storyFields = {
  title: translated(line("fields.title"), { required: true }),
  teaser: translated(line("fields.teaser", { input: "multiline" })),
  body: translated(html("fields.body")),
  date: inPanel("fields.panelDetails", line("fields.date", { input: "date", required: true })),
  author: line("fields.by"),
  image: file("fields.picture", "image"),
  markets: markets(),
};
