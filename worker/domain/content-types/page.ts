import { z } from "zod";
import { own, unique } from "../collections.ts";
import { isSystemPath } from "../links.ts";
import { LOCALES } from "../locales.ts";
import { BUILT_IN_PAGES, CODE_PAGES } from "../pages.ts";
import { said, type Said } from "../refusal.ts";
import { SECTION_KINDS, blockIdsOf, designOf, type SectionKind } from "../sections.ts";
import { defineType, type Problems } from "./declaration.ts";
import { ID, choice, flag, hidden, line, list, markets, relations, translated } from "./fields.ts";
import { AUDIENCES } from "./media.ts";

const KINDS = Object.fromEntries(SECTION_KINDS.map((kind) => [kind, designOf(kind).label])) as Record<
  SectionKind,
  Said
>;
const RESERVED = new Set([
  ...CODE_PAGES.map(({ path }) => path.split("/")[0]),
  ...LOCALES.map((one) => one.toLowerCase()),
]);
const partId = () => hidden(z.string().regex(ID), "");

function pathProblem(path: string, id: string): Said | undefined {
  const builtIn = own(BUILT_IN_PAGES, id);
  if (builtIn !== undefined) {
    return path === builtIn ? undefined : said("Diese Seite hat eine feste Adresse.", "This page has a fixed address.");
  }
  if (path === "") return said("Bitte ausfüllen.", "This is required.");
  if (RESERVED.has(path) || isSystemPath(`/${path}`))
    return said("Diese Adresse gehört schon zur Website.", "The site already has this address.");
  return undefined;
}

export const page = defineType({
  label: said("Seite", "Page"),
  plural: said("Seiten", "Pages"),
  readers: "public",
  writers: "content:write",
  screens: { list: "page-management", edit: "page-edit" },
  title: "title",
  essential: ["home"],
  columns: ["path", "markets", "audience"],
  address: (_, { path }) => path,
  fields: {
    title: translated(line(said("Titel", "Title")), { required: true }),
    path: line(said("Adresse", "Address"), {
      input: "id",
      hint: said(
        "Der Teil nach der Sprache. Eine frühere Adresse leitet weiter.",
        "The part after the locale. A former address redirects.",
      ),
    }),
    markets: markets(),
    audience: choice(said("Sichtbar für", "Visible to"), AUDIENCES),
    sample: flag(said("Mustertext, der vor dem Start zu ersetzen ist", "Sample text, to be replaced before launch")),
    sections: list(
      said("Abschnitte", "Sections"),
      {
        id: partId(),
        kind: choice(said("Art", "Kind"), KINDS),
        tone: choice(said("Hintergrund", "Background"), {
          paper: said("Papier", "Paper"),
          tinted: said("Getönt", "Tinted"),
          dark: said("Dunkel", "Dark"),
        }),
        flip: flag(said("Bild links", "Image on the left"), { shownFor: ["textImage", "directions", "download"] }),
        products: relations(said("Produkte", "Products"), "product", {
          shownFor: SECTION_KINDS.filter((kind) => designOf(kind).products),
        }),
        entries: list(
          said("Einträge", "Entries"),
          { id: partId() },
          { max: 40, shownFor: SECTION_KINDS.filter((kind) => designOf(kind).entry) },
        ),
      },
      {
        max: 40,
        hint: said(
          "Texte und Bilder bearbeiten Sie in der Vorschau, direkt auf der Seite.",
          "Edit texts and pictures in the preview, on the page itself.",
        ),
      },
    ),
    formerPaths: hidden(z.array(z.string().regex(ID)), []),
  },
  prepare(data, published) {
    const paths = published ? [...published.formerPaths, published.path] : [];
    return { ...data, formerPaths: unique(paths).filter((path) => path !== data.path) };
  },
  check({ path, sections, audience }, id): Problems {
    const blocks = blockIdsOf(id, sections);
    const wrongPath = pathProblem(path, id);
    const closed = Object.hasOwn(BUILT_IN_PAGES, id) && audience !== "public";
    return {
      ...(wrongPath && { path: wrongPath }),
      ...(closed && { audience: said("Diese Seite ist immer öffentlich.", "This page is always public.") }),
      ...(unique(blocks).length < blocks.length && {
        sections: said("Zwei Abschnitte haben dieselbe Kennung.", "Two sections have the same id."),
      }),
    };
  },
});
