import { z } from "zod";
import { keysOf } from "../collections.ts";
import { type Problems, defineType } from "../content/declaration.ts";
import { MEDIA_KINDS, type MediaKind, choice, hidden, line, translated } from "../content/fields.ts";
import { oldAddresses } from "../content/public-fields.ts";
import { mediaShard } from "../content/shards.ts";
import { mediaLink } from "../pictures.ts";

export const AUDIENCES = { public: "fields.everyone", professional: "fields.professionalsOnly" } as const;

/** A page loads such a file by itself, where it would link to any other. */
export const isPartOfPages = (kind: MediaKind): boolean => kind === "image" || kind === "font";

export const media = defineType({
  label: "fields.file",
  plural: "fields.media",
  readers: "public",
  writers: "content:write",
  seenThroughUsers: true,
  screens: { list: "office/media", edit: "media-edit" },
  title: "fileName",
  columns: ["audience"],
  thumbnail: (id, { kind }) => (kind === "image" ? mediaLink(id) : ""),
  limit: { items: 50_000 },
  shard: mediaShard,
  embedded: true,
  index: ({ fileName, kind }, createdAt) => {
    const time = new Date(createdAt).toJSON();
    return { fileName: fileName.normalize().toLowerCase(), newest: time, [`newest-${kind}`]: time };
  },
  uploaded: true,
  copy: false,
  // A link to a document that is gone or closed leads to a page that says so. A picture would just be broken.
  breaks(before, after) {
    if (after ? after.kind !== before.kind : isPartOfPages(before.kind)) return "all";
    return isPartOfPages(before.kind) && before.audience === "public" && after?.audience !== "public"
      ? "public"
      : undefined;
  },
  wordingCheck: {},
  check: ({ focalPoint }): Problems =>
    /^((100|\d\d?)% (100|\d\d?)%)?$/.test(focalPoint) ? {} : { focalPoint: "errors.focalPoint" },
  fields: {
    fileName: line("fields.fileName", { required: true }),
    alt: translated(line("fields.altText")),
    /** As CSS has it: `50% 30%`. Without one, each place crops as it is styled. */
    focalPoint: line("fields.focalPoint", {
      shownFor: ["image"],
      customInput: "focalPoint",
      hint: "fields.focalPointHint",
    }),
    audience: choice("fields.visibleTo", AUDIENCES),
    kind: hidden(z.enum(keysOf(MEDIA_KINDS)), "image"),
    /** Names the bytes in R2. Replacing a document changes this, and keeps the item's id and address. */
    blob: hidden(z.string().regex(/^[a-z0-9]+$/), ""),
    mime: hidden(
      z.enum(["image/webp", "image/svg+xml", "application/pdf", "video/mp4", "video/webm", "font/woff2"]),
      "image/webp",
    ),
    size: hidden(z.int(), 0),
    width: hidden(z.int(), 0),
    height: hidden(z.int(), 0),
    oldAddresses,
  },
});
