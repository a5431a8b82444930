import { z } from "zod";
import extensions from "#site/extensions.ts";
import { NAMED_ROUTES } from "../addresses/match.ts";
import { withFormerSlugs } from "../addresses/names.ts";
import { routePath } from "../addresses/paths.ts";
import { lookUp, own, unique } from "../collections.ts";
import { defineType, type Problems } from "../content/declaration.ts";
import {
  type Field,
  ID,
  type Shape,
  choice,
  file,
  flag,
  hidden,
  line,
  list,
  markets,
  relation,
  someMarkets,
  translated,
} from "../content/fields.ts";
import { nameClaims, oldAddresses, publicFields, withoutNames } from "../content/public-fields.ts";
import {
  BLOCK_NAMES,
  FLIPPED_KINDS,
  HERO_LAYOUTS,
  SECTION_KINDS,
  type SectionKind,
  TONES,
  blockIdsOf,
  designOf,
} from "../content/sections.ts";
import type { Translated } from "../locales.ts";
import { type Message, type MessageId, idOf } from "../messages.ts";
import { type AddedValues, type TypeExtension, unusedFields } from "../module/type-extension.ts";
import { embedAddress } from "../video-embed.ts";
import type { Snapshot } from "../view/snapshot.ts";
import { isReserved, routeHeads } from "./addresses.ts";
import { AUDIENCES } from "./media.ts";

const KINDS = Object.fromEntries(SECTION_KINDS.map((kind) => [kind, designOf(kind).label])) as Record<
  SectionKind,
  Message
>;

/** Pages in code whose head and markets come from a stored page, by that page's id. */
export const BUILT_IN_PAGES: Readonly<Record<string, string>> = {
  home: routePath("home"),
  ...Object.fromEntries(NAMED_ROUTES.filter(({ hasStoredPage }) => hasStoredPage).map(({ path }) => [path, path])),
};
const partId = () => hidden(z.string().regex(ID), "");

const EXTENSIONS: readonly Partial<Record<string, TypeExtension>>[] = extensions;

const ADDED_FIELDS = Object.assign({}, ...EXTENSIONS.map(({ section }) => section?.fields)) as Shape;

/** The fields that only some kinds of section use. The form shows each for those alone. */
const FIELDS_OF_KINDS = Object.fromEntries(
  Object.entries({
    layout: choice("fields.heroLayout", HERO_LAYOUTS),
    videoLink: line("fields.videoLink", { input: "link" }),
    videoFile: file("fields.videoFile", "video"),
    ...ADDED_FIELDS,
  }).map(([name, field]) => {
    const shownFor = SECTION_KINDS.filter((kind) => designOf(kind).fields?.includes(name));
    return [name, { ...field, widget: { ...field.widget, shownFor } }];
  }),
) as unknown as { [Name in keyof ValuesOfKinds]: Field<ValuesOfKinds[Name]> };

type ValuesOfKinds = { layout: keyof typeof HERO_LAYOUTS; videoLink: string; videoFile: string } & AddedValues<
  typeof extensions,
  "section"
>;

function blocksShownBy(kind: SectionKind): MessageId[] {
  const { blocks, entry, fields = [] } = designOf(kind);
  const added = lookUp(ADDED_FIELDS, fields).flatMap(({ widget }) => idOf(widget.label) ?? []);
  return unique([
    ...blocks.map((name) => BLOCK_NAMES[name]),
    ...(entry ? (["fields.entries"] as const) : []),
    ...added,
  ]);
}

/** A section may stay whose module is switched off. `checkAgainst` refuses a new one of an unknown kind. */
const sectionKind: Field<SectionKind> = {
  ...choice("fields.kind", KINDS, { shows: blocksShownBy }),
  schema: z.string().max(80).prefault("hero") as z.ZodType<SectionKind>,
};

function pathProblem(path: string, id: string): Message | undefined {
  const builtIn = own(BUILT_IN_PAGES, id);
  if (builtIn !== undefined) {
    return path === builtIn ? undefined : "errors.pathFixed";
  }
  if (path === "") return "problems.required";
  return isReserved(path) ? "errors.pathReserved" : undefined;
}

function slugProblems(slug: Translated, isWrong: (name: string) => boolean, problem: Message): Problems {
  const wrong = Object.entries(slug).filter(([, name]) => isWrong(name));
  return Object.fromEntries(wrong.map(([locale]) => [`slug.${locale}`, problem]));
}

function goesInCircle(parent: string, content: Snapshot): boolean {
  const seen = new Set<string>();
  for (let id = parent; id; id = content.find("page", id)?.data.parent ?? "") {
    if (seen.has(id)) return true;
    seen.add(id);
  }
  return false;
}

export const page = defineType({
  label: "fields.page",
  plural: "fields.pages",
  readers: "public",
  writers: "content:write",
  screens: { list: "office/pages", edit: "page-edit", create: "office/new-page" },
  title: "title",
  limit: { items: 2000, characters: 2_000_000 },
  essential: ["home"],
  columns: ["path", "markets", "audience"],
  address: (_, { path }) => routePath("editorial", { path }),
  // A page's id starts its blocks' ids, so it must not continue another page's.
  newId: (slug, random) => `${slug.replaceAll("-", "_")}_${random}`,
  copy: {
    adapt: (data, id) => ({
      ...withoutNames(data),
      path: `${data.path.slice(0, 60) || "start"}-${id.slice(-6)}`,
      formerPaths: [],
    }),
  },
  blocks: (id, { sections }) => blockIdsOf(id, sections),
  unique: {
    from: "draft",
    claims: (data) => [
      { value: data.path, path: "path", problem: () => "errors.pathTaken" },
      ...nameClaims({ value: data.path, path: "path" }, data).slice(1),
    ],
  },
  wordingCheck: {},
  fields: {
    title: translated(line("fields.title"), { required: true }),
    path: line("fields.address", {
      input: "id",
      hint: "fields.pathHint",
    }),
    parent: relation("fields.parentPage", "page"),
    markets: markets(),
    audience: choice("fields.visibleTo", AUDIENCES),
    sample: flag("fields.sampleText"),
    sections: list(
      "fields.sections",
      {
        id: partId(),
        kind: sectionKind,
        tone: choice("fields.background", TONES),
        flip: flag("fields.imageOnLeft", { shownFor: FLIPPED_KINDS }),
        hiddenIn: someMarkets("fields.hiddenIn", { customInput: "whereNot" }),
        ...FIELDS_OF_KINDS,
        ...(unusedFields("section") as object),
        entries: list(
          "fields.entries",
          { id: partId() },
          { max: 40, shownFor: SECTION_KINDS.filter((kind) => designOf(kind).entry) },
        ),
      },
      {
        max: 40,
        row: "editing.section",
        hint: "fields.sectionsHint",
      },
    ),
    formerPaths: hidden(z.array(z.string().regex(ID)), []),
    ...publicFields,
    oldAddresses,
  },
  prepare(data, _, { lastPublished }) {
    const paths = lastPublished ? [...lastPublished.formerPaths, lastPublished.path] : [];
    return { ...withFormerSlugs(data, lastPublished), formerPaths: unique(paths).filter((path) => path !== data.path) };
  },
  checkAgainst: {
    types: ["addresses", "page"],
    from: "draft",
    check({ path, slug, parent, sections }, { content, previous }): Problems {
      const unknown = sections.findIndex(
        (section) =>
          !SECTION_KINDS.includes(section.kind) &&
          !previous?.sections.some((was) => was.id === section.id && was.kind === section.kind),
      );
      const isTaken = (name: string) => routeHeads(content.setting("addresses")).some(({ head }) => head === name);
      return {
        ...slugProblems(slug, isTaken, "errors.pathReserved"),
        ...(unknown >= 0 && { [`sections.${unknown}.kind`]: "problems.choose" }),
        ...(isTaken(path) && { path: "errors.pathReserved" }),
        ...(goesInCircle(parent, content) && { parent: "errors.pageBelowItself" }),
      };
    },
  },
  check({ path, slug, sections, audience, parent }, id): Problems {
    const blocks = blockIdsOf(id, sections);
    const wrongPath = pathProblem(path, id);
    const closed = Object.hasOwn(BUILT_IN_PAGES, id) && audience !== "public";
    const unplayable = sections.findIndex(({ videoLink }) => videoLink && !embedAddress(videoLink));
    return {
      ...(unplayable >= 0 && { [`sections.${unplayable}.videoLink`]: "errors.fileOrVideoLink" }),
      ...(wrongPath && { path: wrongPath }),

      ...(parent && Object.hasOwn(BUILT_IN_PAGES, id) && { parent: "errors.pathFixed" }),
      ...slugProblems(slug, (name) => name !== path && isReserved(name), "errors.pathReserved"),
      ...slugProblems(slug, () => id === "home", "errors.pathFixed"),
      ...(closed && { audience: "errors.pageAlwaysPublic" }),
      ...(unique(blocks).length < blocks.length && {
        sections: "errors.sectionIdTwice",
      }),
    };
  },
});
