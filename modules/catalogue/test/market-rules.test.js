import * as fc from "fast-check";
import { expect, test } from "vitest";
import { freshArticleNumber } from "#demo/article-numbers.ts";
import { LOCALES, marketOf, MARKETS } from "#domain/locales.ts";
import { visibleText } from "#test/support/crawl.js";
import { inGerman } from "#test/support/samples.js";
import { startSite } from "#test/support/site.js";

const site = startSite({ content: "empty" });

const STATUSES = ["registered", "authorised", "prescription", "goods"];
const NAMES = ["xalpha", "xbravo", "xcharlie", "xdelta"];
const each = (keys, make) => Object.fromEntries(keys.map((key) => [key, make(key)]));

const audience = (...more) => fc.constantFrom("nobody", "professional", ...more);
const rule = (status) =>
  fc.record({
    audience: status === "prescription" ? audience() : audience("public", "public", "public"),
    indications: audience("public", "public"),
    factsOnly: fc.boolean(),
    hasNotice: fc.boolean(),
  });
const world = fc.record({
  rules: fc.record(each(MARKETS, () => fc.record(each(STATUSES, rule)))),
  statuses: fc.record(each(NAMES, () => fc.record(each(MARKETS, () => fc.constantFrom(null, ...STATUSES))))),
});

const noticeOf = (market, status) => `Notice-${market}-${status}.`;

function changesOf({ rules, statuses }) {
  const inAll = (text) => each(LOCALES, () => text);
  const facts = (name, market) => ({
    status: statuses[name][market],
    indications: [`ailment${name.slice(1)}`],
    compulsoryText: inAll("Compulsory"),
    packs: [
      { size: 50, articleNumber: freshArticleNumber(market), variantId: String(NAMES.indexOf(name) + 1), price: 100 },
    ],
  });
  return [
    { type: "site", id: "site", data: { live: true, activeLocales: LOCALES } },
    { type: "ingredient", id: "herb", data: { name: inGerman("Herb") } },
    { type: "favourites", id: "home", data: { products: NAMES } },
    {
      type: "page",
      id: "shelf",
      data: {
        title: inGerman("Shelf"),
        path: "shelf",
        sections: ["products", "buyBox"].map((kind) => ({ id: kind.toLowerCase(), kind, products: NAMES })),
      },
    },
    ...MARKETS.map((id) => ({
      type: "rules",
      id,
      data: each(STATUSES, (status) => ({
        ...rules[id][status],
        notices: rules[id][status].hasNotice ? [{ text: inAll(noticeOf(id, status)) }] : [],
      })),
    })),
    ...NAMES.flatMap((name) => [
      { type: "category", id: `ailment${name.slice(1)}`, data: { name: inGerman(`ailment${name.slice(1)}`) } },
      {
        type: "product",
        id: name,
        data: {
          name: inGerman(name),
          header: inGerman(`praise${name.slice(1)}`),
          composition: [{ ingredient: "herb" }],
          linked: NAMES.filter((other) => other !== name),
          markets: each(
            MARKETS.filter((market) => statuses[name][market]),
            (market) => facts(name, market),
          ),
        },
      },
    ]),
  ];
}

/** The rules in plain words, for one product in one market. */
function lawOf({ rules, statuses }, name, market) {
  const status = statuses[name][market];
  const { audience: who, factsOnly, indications, hasNotice } = rules[market][status] ?? {};
  const isShown = who === "public";
  return {
    isShown,
    words: {
      [name]: isShown,
      [`praise${name.slice(1)}`]: isShown && !factsOnly,
      [`ailment${name.slice(1)}`]: isShown && !factsOnly && indications === "public",
    },
    notice: isShown && hasNotice ? noticeOf(market, status) : "",
  };
}

test("for random catalogues and rules, no public output holds a forbidden product or indication, or lacks a due notice", async () => {
  const property = fc.asyncProperty(world, async (drawn) => {
    await site.seed(changesOf(drawn));
    for (const locale of LOCALES) {
      const laws = NAMES.map((name) => ({ name, ...lawOf(drawn, name, marketOf(locale)) }));
      const lists = [
        "",
        "/arzneimittel",
        "/produktsuche",
        "/shelf",
        "/signatur-detail/herb",
        "/suche?q=herb",
        ...laws.filter(({ isShown }) => isShown).map(({ name }) => `/produkt-detail/${name}`),
      ];
      const data = [
        `/${locale}/arzneimittel.data`,
        `/${locale}/cart`,
        `/${locale}/sitemap.xml`,
        ...["product/all?", "product/favorite?", "search?q=herb&"].map((call) => `/api/${call}language=${locale}`),
      ];
      const pages = await Promise.all(lists.map((path) => site.text(`/${locale}${path}`)));
      const everything = [...pages, ...(await Promise.all(data.map((path) => site.text(path))))].join("\n");

      for (const { name, isShown, words, notice } of laws) {
        expect(
          each(Object.keys(words), (word) => everything.includes(word)),
          locale,
        ).toEqual(words);
        expect(await site.status(`/api/product/detail/${name}?language=${locale}`)).toBe(isShown ? 200 : 404);
        expect(
          lists.filter(
            (_, index) => visibleText(pages[index]).includes(name) && !visibleText(pages[index]).includes(notice),
          ),
          `${locale} ${notice}`,
        ).toEqual([]);
      }
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 10, endOnFailure: true });
});
