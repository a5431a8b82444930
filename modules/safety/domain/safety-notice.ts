import {
  codes,
  dayIn,
  defineType,
  file,
  flag,
  hidden,
  line,
  LOCALES,
  localesOf,
  MARKET_NAMES,
  markets,
  MARKETS,
  msg,
  namesOf,
  nested,
  NO_NAMES,
  type OwnNames,
  type Problems,
  relation,
  translated,
  type Translated,
} from "offizin";
import { z } from "zod";
import { type NamedPack, namedPacks } from "./packs.ts";

const namedPack = z.object({
  market: z.enum(MARKETS),
  code: z.string(),
  size: z.number(),
  unit: z.enum(["ml", "g", "pieces"]),
});

/** A recall or a warning. It holds its product's name, addresses and packs itself, since it must outlast them. */
export const safetyNotice = defineType({
  label: "fields.safetyNotice",
  plural: "fields.safetyNotices",
  readers: "public",
  writers: "safety:manage",
  staffReaders: "notices:read",
  urgent: true,
  screens: {
    list: "office/notices",
    edit: "safety-notice-edit",
    lead: "office.about.safetyNotice",
    ending: { label: "office.notices.end", question: "office.notices.endQuestion" },
  },
  title: "name",
  columns: ["markets", "date"],
  limit: { items: 2000, characters: 4_000_000 },
  newId: (_, random) => `notice-${random}`,
  copy: { adapt: (data) => ({ ...data, date: "" }) },
  fields: {
    product: relation("fields.product", "product", { required: true }),
    markets: markets({ required: true }),
    packs: codes("fields.packs", { customInput: "packs", hint: "fields.noticePacksHint" }),
    batches: codes("fields.batches", { hint: "fields.batchesHint" }),
    text: translated(line("fields.noticeText", { input: "multiline" })),
    file: file("fields.pdf", "document", { audience: "public" }),
    stopOrders: flag("fields.stopOrders", { hint: "fields.stopOrdersHint" }),
    banner: flag("fields.noticeBanner"),
    date: line("fields.date", { input: "date", hint: "fields.noticeDateHint" }),
    name: hidden<Translated>(z.partialRecord(z.enum(LOCALES), z.string()), {}),
    addresses: hidden<OwnNames>(
      z.object({ slug: z.partialRecord(z.enum(LOCALES), z.string()), formerSlugs: z.array(z.string()) }),
      NO_NAMES,
    ),
    namedPacks: hidden<NamedPack[]>(z.array(namedPack), []),
  },
  borrows: { field: "product", type: "product" },
  prepare(data, published, { content, isPublishing }) {
    const product = content.find("product", data.product)?.data;
    const former = published?.product === data.product ? published.namedPacks : [];
    const known = new Map(
      [...former, ...namedPacks(product?.markets ?? {})].map((pack) => [`${pack.market} ${pack.code}`, pack]),
    );
    const today = isPublishing ? dayIn(Date.now(), content.setting("site").timeZone) : "";
    return {
      ...data,
      name: product?.name ?? {},
      addresses: namesOf(product ?? NO_NAMES),
      namedPacks: [...known.values()].filter(
        ({ market, code }) => data.markets.includes(market) && data.packs.includes(code),
      ),
      date: data.date || published?.date || today,
    };
  },
  // A pack that is mistyped or forgotten would stay on sale unnoticed.
  checkToPublish({ markets: chosen, packs, namedPacks: named, text }) {
    const problems: Problems = {};
    const unknown = packs.find((code) => !named.some((pack) => pack.code === code));
    const without = packs.length > 0 && chosen.find((market) => !named.some((pack) => pack.market === market));
    if (unknown) problems.packs = msg("errors.unknownPack", { code: unknown });
    else if (without) problems.packs = msg("errors.marketWithoutPack", { market: nested(MARKET_NAMES[without]) });
    if (Object.keys(text).length === 0) problems[`text.${localesOf(chosen)[0]}`] = "problems.required";
    return problems;
  },
});
