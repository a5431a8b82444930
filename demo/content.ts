import { contentType, type Data, type TypeName } from "#domain/content-types/index.ts";
import { DEFAULT_NAVIGATION } from "#domain/content-types/navigation.ts";
import { MARKETS } from "#domain/locales.ts";
import { mediaLink } from "#domain/pictures.ts";
import type { Section } from "#domain/view/pages.ts";
import { digest } from "#worker/platform/secrets.ts";
import type { Change } from "#worker/services/content/plan.ts";
import { ROUTE_NAMES, withSlugs } from "./addresses.ts";
import { filesIn, readBytes, readJson } from "./files.ts";
import { NAVIGATION } from "./navigation.ts";
import { blocksOf, outlineOf, textChanges, type WrittenPage } from "./pages.ts";

const item = (type: TypeName, id: string, data: object): Change => ({ type, id, action: "publish", data });
const setting = (type: TypeName, id: string, changes: object) =>
  item(type, id, { ...contentType(type).fixed?.[id], ...changes });
const pagesIn = (folder: string) => filesIn(folder).map((path) => readJson<WrittenPage>(path));

function items<Written extends object>(
  type: TypeName,
  path: string,
  adapt: (written: Written) => object = (written) => written,
): Change[] {
  return readJson<(Written & { id: string })[]>(path).map((written) => item(type, written.id, adapt(written)));
}

/** What every site starts with: the company's pages as empty outlines, a menu and the market rules. */
/** The demo shows each layout of a hero. */
const LAYOUTS: [layout: Section["layout"], pages: RegExp][] = [
  ["product", /^(hautbalsam\d|delima-.*)$/],
  ["split", /^(ueber-uns|hautbalsam|mundoele|wegweiser)$/],
  ["banner", /^(unsere-haltung|engagement|winteraktion)$/],
];

function inLayout(page: WrittenPage): Change {
  const [layout = "panel"] = LAYOUTS.find(([, pages]) => pages.test(page.id)) ?? [];
  return outlineOf({ ...page, sections: page.sections.map((section) => ({ ...section, layout })) });
}

export function structure({ live }: { live: boolean }): Change[] {
  return [
    // Only a new deployment begins closed.
    setting("site", "site", { live, protectsPersonalData: !live }),
    item("navigation", DEFAULT_NAVIGATION, NAVIGATION),
    // Stored, so that a record of an earlier day never depends on a later release's defaults.
    ...MARKETS.map((market) => setting("rules", market, {})),
    setting("addresses", "addresses", ROUTE_NAMES),
    ...withSlugs(pagesIn("pages").map(inLayout)),
  ];
}

const mediaId = (fileName: string) => digest(fileName).slice(0, 20);

export function demoFiles(): { id: string; fileName: string; bytes: Buffer }[] {
  return filesIn("professional/files").map((path) => {
    const fileName = path.slice(path.lastIndexOf("/") + 1);
    return { id: mediaId(fileName), fileName, bytes: readBytes(path) };
  });
}

function professionalMaterial(): Change[] {
  const withFile = (written: { file?: string }) => ({
    ...written,
    file: written.file && mediaLink(mediaId(written.file)),
  });
  const media = demoFiles().map(({ id, fileName, bytes }) => {
    const type = fileName.endsWith(".pdf")
      ? { kind: "document", mime: "application/pdf" }
      : { kind: "video", mime: "video/webm" };
    return item("media", id, { ...type, fileName, audience: "professional", blob: id, size: bytes.length });
  });
  return [
    ...media,
    ...items("category", "professional/topics.json"),
    ...items("information", "professional/information.json", withFile),
    ...items("blog", "professional/blog.json"),
    ...items("book", "professional/books.json"),
    ...items("newsletter", "professional/newsletters.json", withFile),
    ...items("video", "professional/videos.json", withFile),
  ];
}

/** Each application page lists the remedies that Austria has authorised for it. */
function applicationPages(): WrittenPage[] {
  const remedies = readJson<(Data<"product"> & { id: string })[]>("products/remedies.json");
  return pagesIn("pages/applications").map((page) => {
    const fitting = remedies.filter(
      ({ markets: { AT } }) => AT?.status === "authorised" && AT.indications.includes(page.id),
    );
    return {
      ...page,
      sections: page.sections.map((section) =>
        section.kind === "products" ? { ...section, products: fitting.map(({ id }) => id) } : section,
      ),
    };
  });
}

const COMPANY = {
  staffEmail: "team@example.com",
  company: {
    name: "Musterhof Spagyrik",
    street: "Am Kräutergarten 1",
    place: "00000 Musterau",
    phone: "+49 89 99998 000",
    email: "post@example.com",
  },
  social: ["Instagram", "YouTube"].map((name) => ({
    name,
    link: `https://${name.toLowerCase()}.example.com/musterhof`,
  })),
};

const DISCLAIMER = {
  "de-DE":
    "<p>Musterhof Spagyrik ist eine erfundene Firma, und diese Website ist eine Demo. Ihre Texte ersetzen keinen ärztlichen Rat. Die Wirksamkeit spagyrischer und homöopathischer Mittel ist wissenschaftlich nicht belegt.</p>",
  "en-EN":
    "<p>Musterhof Spagyrik is a fictional company, and this website is a demo. Its texts are no substitute for medical advice. The efficacy of spagyric and homeopathic remedies is not scientifically established.</p>",
  "it-IT":
    "<p>Musterhof Spagyrik è un’azienda immaginaria e questo sito è una demo. I suoi testi non sostituiscono il parere del medico. L’efficacia dei rimedi spagirici e omeopatici non è scientificamente dimostrata.</p>",
};

/** The fictional Musterhof Spagyrik. All its texts and translations are model-written. */
export function demoContent(): Change[] {
  const ownPages = [...pagesIn("pages/lines"), ...pagesIn("pages/campaigns"), ...applicationPages()];
  return [
    setting("brand", "brand", { name: "Musterhof Spagyrik", shareImage: "/demo/share.png", demo: true }),
    ...MARKETS.map((market) => setting("market", market, COMPANY)),
    ...items("category", "categories.json"),
    ...withSlugs(
      items<{ season?: number[] }>("ingredient", "ingredients.json", (written) => ({
        ...written,
        flowersFrom: written.season?.[0],
        flowersTo: written.season?.[1],
      })),
    ),
    ...items("product", "products/remedies.json"),
    ...withSlugs(items("product", "products/goods.json")),
    item("favourites", "home", { products: readJson("favourites.json") }),
    ...items("magazine", "magazine/issues.json"),
    ...withSlugs(items("article", "magazine/articles.json")),
    ...withSlugs(ownPages.map(inLayout)),
    ...[...pagesIn("pages"), ...ownPages].flatMap(blocksOf),
    ...["desktop", "tablet", "mobile"].map((width) =>
      item("image", `home-hero-overlay-${width}`, { link: `/demo/scenes/overlay-${width}.svg` }),
    ),
    ...textChanges("footer-disclaimer", DISCLAIMER),
    ...textChanges("banner-newsletter-heading", {
      "de-DE": "Post aus dem Garten",
      "en-EN": "Letters from the garden",
      "it-IT": "Posta dal giardino",
    }),
    ...textChanges("banner-newsletter-text", {
      "de-DE": "<p>Was gerade blüht, was wir ernten und was neu ist: ein Brief je Jahreszeit.</p>",
      "en-EN": "<p>What is in flower, what we are harvesting and what is new: one letter each season.</p>",
      "it-IT": "<p>Che cosa fiorisce, che cosa raccogliamo e che cosa c’è di nuovo: una lettera a stagione.</p>",
    }),
    item("redirect", "old-contact", { from: "/index.php?id=12", to: "/de-DE/kontakt" }),
    item("trackingLink", "wegweiser", { name: "Wegweiser (Faltblatt)", document: "/demo/downloads/wegweiser.pdf" }),
    ...professionalMaterial(),
  ];
}
