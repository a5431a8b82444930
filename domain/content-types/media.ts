import { z } from "zod";
import { isSitePath } from "../addresses/links.ts";
import { type Problems, defineType } from "../content/declaration.ts";
import { type MediaKind, choice, codes, flag, hidden, inPanel, line, translated } from "../content/fields.ts";
import { oldAddresses } from "../content/public-fields.ts";
import { creditedShard, mediaShard } from "../content/shards.ts";
import { hasLicenceEnded, mediaIdOf, mediaLink } from "../pictures.ts";

export const AUDIENCES = { public: "fields.everyone", professional: "fields.professionalsOnly" } as const;

/** A page loads such a file by itself, where it would link to any other. */
export const isPartOfPages = (kind: MediaKind): boolean => kind === "image" || kind === "font";

const OF_PICTURES = { shownFor: ["image"] };

export const media = defineType({
  label: "fields.file",
  plural: "fields.media",
  readers: "public",
  writers: "content:write",
  seenThroughUsers: true,
  screens: { list: "office/media", edit: "media-edit", lead: "office.about.media" },
  title: "fileName",
  columns: ["folder", "keywords", "kind", "audience"],
  thumbnail: (id, { kind }) => (kind === "image" ? mediaLink(id) : ""),
  limit: { items: 50_000 },
  shard: (id, { credit }) => (credit ? creditedShard(mediaShard(id)) : mediaShard(id)),
  embedded: true,
  index(data, createdAt) {
    const { fileName, kind, hash, credit, licenceEnd, isForPress } = data;
    const time = new Date(createdAt).toJSON();
    return {
      fileName: fileName.normalize().toLowerCase(),
      newest: time,
      [`newest-${kind}`]: time,
      ...(hash && { hash }),
      ...(kind === "document" && { blob: data.blob }),
      ...(credit && { credit }),
      ...(isForPress && { press: time }),
      ...(licenceEnd && { licenceEnd }),
      ...(licenceEnd && !hasLicenceEnded(data) && { licenceRuns: licenceEnd }),
    };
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
  check: ({ focalPoint, isForPress, original, audience }): Problems => ({
    ...(!/^((100|\d\d?)% (100|\d\d?)%)?$/.test(focalPoint) && { focalPoint: "errors.focalPoint" }),
    ...(isForPress && (!original || audience !== "public") && { isForPress: "errors.notForPress" }),
  }),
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
    folder: line("fields.folder", { isFilter: true, isInternal: true, customInput: "folder" }),
    keywords: codes("fields.keywords", { isFilter: true, isInternal: true }),
    credit: inPanel("fields.panelRights", line("fields.credit", { hint: "fields.creditHint", ...OF_PICTURES })),
    source: line("fields.source", OF_PICTURES),
    licence: line("fields.licence", OF_PICTURES),
    licenceEnd: line("fields.licenceEnd", { input: "date", hint: "fields.licenceEndHint", isInternal: true }),
    isForPress: flag("fields.isForPress", { hint: "fields.isForPressHint", ...OF_PICTURES }),
    endedOn: hidden(z.string().max(10), ""),
    kind: choice(
      "fields.kind",
      { image: "fields.picture", document: "fields.pdf", video: "fields.video", font: "fields.font" },
      { shownFor: [] },
    ),
    /** The type of a picture's original, if that is kept. */
    original: hidden(z.string().max(40), ""),
    /** Of the bytes as they were uploaded. */
    hash: hidden(z.string().max(80), ""),
    /** The path of a picture that is among the site's static files, and so has no bytes in R2. */
    builtIn: hidden(
      z.string().refine((path) => path === "" || (isSitePath(path) && !mediaIdOf(path))),
      "",
    ),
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
