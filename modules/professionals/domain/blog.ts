import { checkReview, defineType, routePath, storyFields } from "offizin";

export const blog = defineType({
  label: "fields.blogPost",
  plural: "fields.blog",
  readers: "professional",
  writers: "content:write",
  screens: { list: "office/blog", edit: "blog-edit", lead: "office.about.blog" },
  title: "title",
  columns: ["date", "author"],
  address: (id) => routePath("professional/post", { id }),
  limit: { items: 10_000 },
  story: {},
  wordingCheck: {},
  checkToPublish: checkReview,
  fields: storyFields,
});
