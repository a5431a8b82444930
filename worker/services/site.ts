import type { Locale } from "#domain/locales.ts";
import { can, requirePermission } from "#domain/permissions.ts";
import { respell } from "#domain/spelling.ts";
import type { Audience } from "#domain/view/audience.ts";
import type { Bundle, BundleName } from "#domain/view/bundles.ts";
import type { LexiconEntry } from "#domain/view/lexicon.ts";
import type { Library } from "#domain/view/library.ts";
import type { Magazine } from "#domain/view/magazine.ts";
import type { SiteView } from "#domain/view/site.ts";
import type { AppContext } from "./context.ts";

/** A view as the context's reader gets it. */
export const spelled = <View>({ spelling }: AppContext, view: View, locale: Locale): View =>
  spelling === "local" ? respell(view, locale) : view;

async function read<Name extends BundleName>(
  context: AppContext,
  name: Name,
  locale: Locale,
  audience: Audience,
): Promise<Bundle<Name>> {
  return spelled(context, await context.content.bundle(name, locale, audience), locale);
}

/** Staff see what visitors see, which is what they are there to check. Professionals see more where their market has them. */
export async function readSite(context: AppContext, locale = context.locale): Promise<SiteView> {
  if (context.viewer.professional) {
    const extended = await read(context, "site", locale, "professional");
    if (extended.market.professionals) return extended;
  }
  return read(context, can(context.viewer, "settings:manage") ? "adminSite" : "site", locale, "public");
}

/** What an anonymous visitor gets, whoever asks. */
export function readPublicSite(context: AppContext, locale: Locale): Promise<SiteView> {
  return read(context, "site", locale, "public");
}

/** For pages that only professionals, and the staff who write for them, may open. */
export function readProfessionalSite(context: AppContext): Promise<SiteView> {
  requirePermission(context.viewer, "professional:read");
  return read(context, "site", context.locale, "professional");
}

export function readLibrary(context: AppContext): Promise<Library> {
  requirePermission(context.viewer, "professional:read");
  return read(context, "library", context.locale, "professional");
}

export function readLexicon(context: AppContext): Promise<Record<string, LexiconEntry>> {
  return read(context, "lexicon", context.locale, "public");
}

export function readMagazine(context: AppContext): Promise<Magazine> {
  return read(context, "magazine", context.locale, "public");
}

/** Lets a page put its teasers in place when that costs no waiting, and stream them later when it would. */
export function peekMagazine(context: AppContext): Magazine | undefined {
  return spelled(context, context.content.peek("magazine", context.locale, "public"), context.locale);
}
