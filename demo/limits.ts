import { sql } from "drizzle-orm";
import { keysOf } from "#domain/collections.ts";
import { type TypeName, contentType } from "#domain/content-types/index.ts";
import { textId } from "#domain/content-types/text.ts";
import { parseRevision } from "#domain/content/revisions.ts";
import { found } from "#domain/errors.ts";
import { DEFAULT_LOCALE, MARKETS } from "#domain/locales.ts";
import { mediaLink } from "#domain/pictures.ts";
import { resetVersion } from "#worker/platform/content/stamps.ts";
import { atomically, rowsOf } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { addItems, pictureId, range } from "./grow.ts";

// Fills the demo to every limit that a content type states. `migrate` must follow.

const FILLER = "Größe und Wuchs der Pflanze sagen viel über ihren Standort. ";

const textOf = (characters: number) => `<p>${FILLER.repeat(Math.max(1, Math.floor(characters / FILLER.length)))}</p>`;

const inGerman = (text: string) => ({ "de-DE": text });

const SECTIONS = ["a", "b", "c"];
const BLOCKS = SECTIONS.flatMap((section) => ["heading", "text", "button"].map((name) => `${section}-${name}`));

const pageId = (index: number) => `seite_${index}`;
const blockOf = (index: number) => `${pageId(Math.floor(index / BLOCKS.length))}-${BLOCKS[index % BLOCKS.length]}`;

/** Leaves the values of a story short, since no limit counts them. */
const story = (index: number) => ({ title: inGerman(`Titel ${index}`), body: inGerman(textOf(1)), date: "2020-01-01" });

interface Filling {
  id?(index: number): string;
  /** With a `filler`, it must be that much longer than without. */
  values(index: number, filler: string): object;
}

const FILLINGS: Partial<Record<TypeName, Filling>> = {
  media: {
    id: pictureId,
    values: (index) => ({ fileName: `Foto ${index}.jpg`, blob: pictureId(index), width: 1920, height: 1280 }),
  },
  category: { values: (index) => ({ name: inGerman(`Gruppe ${index}`) }) },
  redirect: { values: (index) => ({ from: `/alt/${index}`, to: "/kontakt" }) },
  page: {
    id: pageId,
    values: (index) => ({
      title: inGerman(`Seite ${index}`),
      path: `seite-${index}`,
      sections: SECTIONS.map((id) => ({ id, kind: "textImage" })),
    }),
  },
  text: {
    id: (index) => textId(blockOf(index), DEFAULT_LOCALE),
    values: (index, filler) => ({ frontendId: blockOf(index), content: filler }),
  },
  image: {
    id: (index) => `${pageId(Math.floor(index / SECTIONS.length))}-${SECTIONS[index % SECTIONS.length]}-image`,
    values: (index) => ({ link: mediaLink(pictureId(index)) }),
  },
  navigation: {
    values: (index, filler) => ({
      name: `Menü ${index}`,
      legal: range(20).map(() => ({ label: inGerman(filler.slice(3, filler.length / 20)), target: "/kontakt" })),
    }),
  },
  ingredient: { values: (index, filler) => ({ name: inGerman(`Pflanze ${index}`), description: inGerman(filler) }) },
  product: {
    values: (index, filler) => ({
      name: inGerman(`Mittel ${index}`),
      description: inGerman(filler),
      form: "tropfen",
      markets: Object.fromEntries(
        MARKETS.map((market) => [market, { status: "goods", packs: [{ size: 50, price: 900 }] }]),
      ),
    }),
  },
  safetyNotice: {
    values: (index, filler) => ({
      product: `product-${index % 900}`,
      name: inGerman(`Mittel ${index}`),
      markets: ["DE"],
      text: inGerman(filler),
    }),
  },
  article: { values: story },
  blog: { values: story },
  book: { values: story },
  information: { values: story },
  newsletter: { values: story },
  video: { values: story },
};

/** `types` narrows it to some. */
export async function fillToLimits(env: Env, types = keysOf(FILLINGS)): Promise<void> {
  for (const type of types) {
    const [filling, limit] = [found(FILLINGS[type]), found(contentType(type).limit)];
    const [present] = await rowsOf<{ items: number; characters: number }>(
      env,
      sql`select count(*) as items, total(length(data)) as characters from items join revisions using (type, id) where type = ${type} and number = head`,
    );
    const count = limit.items - (present?.items ?? 0);
    const ids = range(count).map((index) => filling.id?.(index) ?? `${type.toLowerCase()}-${index}`);
    const bare = JSON.stringify(parseRevision({ type, id: "" }, JSON.stringify(filling.values(count, "")))).length;
    const filler = textOf(((limit.characters ?? 0) - (present?.characters ?? 0)) / count - bare);
    await addItems(env, type, ids, (index) => filling.values(index, filler), 1000);
  }
  await atomically(env, [resetVersion()]);
}
