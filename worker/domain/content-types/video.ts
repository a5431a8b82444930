import { said } from "../refusal.ts";
import { embedAddress } from "../video-embed.ts";
import { storyFields } from "./article.ts";
import { defineType, type Problems } from "./declaration.ts";
import { file, line } from "./fields.ts";

const { title, teaser, date, image, markets } = storyFields;

export const video = defineType({
  label: said("Video", "Video"),
  plural: said("Mediathek", "Videos"),
  readers: "professional",
  writers: "content:write",
  screens: { list: "app-mediathek", edit: "mediathek-edit" },
  title: "title",
  columns: ["date"],
  address: () => "fachkreis-videos",
  fields: {
    title,
    teaser,
    date,
    file: file(said("Videodatei", "Video file"), "video"),
    link: line(said("Oder ein Link zu YouTube oder Vimeo", "Or a link to YouTube or Vimeo"), { input: "link" }),
    image,
    markets,
  },
  check({ file: upload, link }): Problems {
    if (link ? embedAddress(link) : upload) return {};
    return {
      link: said(
        "Bitte eine Datei wählen oder ein Video bei YouTube oder Vimeo nennen.",
        "Choose a file, or name a video on YouTube or Vimeo.",
      ),
    };
  },
});
