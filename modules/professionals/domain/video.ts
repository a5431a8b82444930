import { defineType, embedAddress, file, line, type Problems, routePath, storyFields, toItem } from "offizin";

const { title, teaser, date, image, markets } = storyFields;

export const video = defineType({
  label: "fields.video",
  plural: "fields.videos",
  readers: "professional",
  writers: "content:write",
  screens: { list: "office/videos", edit: "mediathek-edit", lead: "office.about.video" },
  title: "title",
  columns: ["date"],
  address: (id) => routePath("professional/videos", toItem(id)),
  limit: { items: 10_000 },
  story: {},
  wordingCheck: {},
  fields: {
    title,
    teaser,
    date,
    file: file("fields.videoFile", "video"),
    link: line("fields.videoLink", { input: "link" }),
    image,
    markets,
  },
  check({ file: upload, link }): Problems {
    if (link ? embedAddress(link) : upload) return {};
    return {
      link: "errors.fileOrVideoLink",
    };
  },
});
