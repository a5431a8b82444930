import type { Problems } from "./declaration.ts";
import { file, html, inPanel, line, list, markets, translated } from "./fields.ts";

/** What a magazine article and a blog post have in common. */
export const storyFields = {
  title: translated(line("fields.title"), { required: true }),
  teaser: translated(line("fields.teaser", { input: "multiline" })),
  body: translated(html("fields.body", { takesEmbeds: true })),
  date: inPanel("fields.panelDetails", line("fields.date", { input: "date", required: true })),
  author: line("fields.by"),
  reviewer: line("fields.medicalReviewer"),
  reviewedOn: line("fields.reviewedOn", { input: "date" }),
  image: file("fields.picture", "image"),
  markets: markets(),
  sources: list(
    "fields.sources",
    { title: line("fields.citation", { required: true }), link: line("fields.link", { input: "link" }) },
    { row: "fields.source" },
  ),
};

/** A review is claimed with both its reviewer and its day. */
export function checkReview({ reviewer, reviewedOn }: { reviewer: string; reviewedOn: string }): Problems {
  if (Boolean(reviewer) === Boolean(reviewedOn)) return {};
  return { [reviewer ? "reviewedOn" : "reviewer"]: "problems.required" };
}
