import { COUNTRIES } from "../domain/countries.ts";
import { languageTag, marketOf, type Locale } from "../domain/locales.ts";
import { can, demand } from "../domain/permissions.ts";
import type { Core, Named } from "../domain/view/core.ts";
import type { LexiconEntry } from "../domain/view/lexicon.ts";
import type { Library } from "../domain/view/library.ts";
import type { Magazine } from "../domain/view/magazine.ts";
import { sortedByName } from "../domain/view/wording.ts";
import type { Call } from "./call.ts";

/** Staff see what visitors see, which is what they are there to check. Professionals see more where their market has them. */
export async function core({ content, viewer, locale: own }: Call, locale: Locale = own): Promise<Core> {
  if (viewer.professional) {
    const extended = await content.bundle("core", locale, "professional");
    if (extended.market.professionals) return extended;
  }
  return content.bundle(can(viewer, "settings:manage") ? "adminCore" : "core", locale, "public");
}

/** For pages that only professionals, and the staff who write for them, may open. */
export function professionalCore({ content, viewer, locale }: Call): Promise<Core> {
  demand(viewer, "professional:read");
  return content.bundle("core", locale, "professional");
}

export function library({ content, viewer, locale }: Call): Promise<Library> {
  demand(viewer, "professional:read");
  return content.bundle("library", locale, "professional");
}

export function lexicon({ content, locale: own }: Call, locale: Locale = own): Promise<Record<string, LexiconEntry>> {
  return content.bundle("lexicon", locale, "public");
}

export function magazine({ content, locale: own }: Call, locale: Locale = own): Promise<Magazine> {
  return content.bundle("magazine", locale, "public");
}

/** Lets a page put its teasers in place when that costs no waiting, and stream them later when it would. */
export function magazineAtHand({ content, locale }: Call): Magazine | undefined {
  return content.atHand("magazine", locale, "public");
}

const countryLists = new Map<Locale, Named[]>();

/** Named in the page's language, with the market's own country first. */
export function countries({ locale }: Call): Named[] {
  const known = countryLists.get(locale);
  if (known) return known;
  const names = new Intl.DisplayNames(languageTag(locale), { type: "region" });
  const sorted = sortedByName(
    COUNTRIES.map((id) => ({ id, name: names.of(id) ?? id })),
    locale,
  );
  const list = sorted.toSorted(
    (one, other) => Number(other.id === marketOf(locale)) - Number(one.id === marketOf(locale)),
  );
  countryLists.set(locale, list);
  return list;
}
