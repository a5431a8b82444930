import { z } from "zod";
import { NO_NAMES, type OwnNames, withFormerSlugs } from "../addresses/names.ts";
import { msg } from "../messages.ts";
import type { Claim } from "./declaration.ts";
import { choice, file, flag, group, hidden, ID, inPanel, line, list, localeLabels, translated } from "./fields.ts";

/** What every item has that is a page of its own for the public. */
export const publicFields = {
  slug: inPanel(
    "fields.panelSearchEngines",
    translated(line("fields.ownAddress", { input: "id", hint: "fields.ownAddressHint" })),
    "folded",
  ),
  seo: group("fields.searchResult", {
    title: translated(line("fields.metaTitle")),
    description: translated(line("fields.metaDescription", { input: "multiline" })),
    image: file("fields.sharePicture", "image"),
    hidden: flag("fields.keepOutOfSearchEngines"),
  }),
  formerSlugs: hidden(z.array(z.string().regex(ID)), []),
};

/** Where an item was on an earlier site. Each leads to it in one locale, wherever it is now. */
export const oldAddresses = inPanel(
  "fields.oldAddresses",
  list(
    "fields.oldAddresses",
    {
      address: line("fields.oldAddress", { input: "link", required: true, isOldAddress: true }),
      locale: choice("fields.leadsToLocale", localeLabels),
    },
    { row: "fields.address" },
  ),
  "folded",
);

export type SeoValues = z.output<typeof publicFields.seo.schema>;

/** A name belongs to one item in all locales, so that an address never depends on who asks. */
export function nameClaims(shared: { value: string; path: string }, { slug }: OwnNames): Claim[] {
  const own = Object.entries(slug).map(([locale, value]) => ({ value, path: `slug.${locale}` }));
  return [shared, ...own]
    .filter(({ value }, index, all) => all.findIndex((first) => first.value === value) === index)
    .map((claim) => ({ ...claim, problem: (owner) => msg("errors.addressTaken", { name: claim.value, owner }) }));
}

/** A copy has none of its original's addresses. */
export const withoutNames = <Data extends OwnNames>(data: Data): Data => ({ ...data, ...NO_NAMES, oldAddresses: [] });

/** For a type that has nothing else to derive, claim or adapt. */
export const withOwnNames = {
  copy: { adapt: withoutNames },
  unique: { from: "draft", claims: (data: OwnNames, id: string) => nameClaims({ value: id, path: "id" }, data) },
  prepare: <Data extends OwnNames>(
    data: Data,
    _: unknown,
    { lastPublished }: { lastPublished: OwnNames | undefined },
  ) => withFormerSlugs(data, lastPublished),
} as const;
