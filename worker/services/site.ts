import { allowsAnalytics } from "#domain/addresses/match.ts";
import type { Route } from "#domain/addresses/routes.ts";
import { type Analytics, analyticsOf } from "#domain/analytics.ts";
import { isOwnDomain } from "#domain/hosts.ts";
import type { Locale } from "#domain/locales.ts";
import { can, requirePermission } from "#domain/permissions.ts";
import { respell } from "#domain/spelling.ts";
import type { Audience } from "#domain/view/audience.ts";
import type { SiteView } from "#domain/view/site.ts";
import type { Bundle } from "../platform/content/reader.ts";
import { readSiteView } from "../platform/content/site-bundles.ts";
import { type Env } from "../platform/env.ts";
import type { AppContext } from "./context.ts";

/** A view as the context's reader gets it. */
export const spelled = <View>({ spelling }: AppContext, view: View, locale: Locale): View =>
  spelling === "local" ? respell(view, locale) : view;

export async function readBundle<Value>(context: AppContext, bundle: Bundle<Value>): Promise<Value> {
  return spelled(context, await context.content.read(bundle), bundle.locale);
}

async function read(context: AppContext, locale: Locale, audience: Audience, isWholeMenu = false): Promise<SiteView> {
  return spelled(context, await readSiteView(context.content, locale, audience, isWholeMenu), locale);
}

/** Staff see what visitors see, which is what they are there to check. Professionals see more where their market has them. */
export async function readSite(context: AppContext, locale = context.locale): Promise<SiteView> {
  if (context.viewer.professional ?? context.asProfessional) {
    const extended = await read(context, locale, "professional");
    if (extended.market.professionals || context.asProfessional) return extended;
  }
  return read(context, locale, "public", can(context.viewer, "settings:manage"));
}

/** What an anonymous visitor gets, whoever asks. */
export const readPublicSite = (context: AppContext, locale: Locale): Promise<SiteView> =>
  read(context, locale, "public");

/** The analytics that may run on a page. People who are signed in get none. */
export function analyticsFor(
  { viewer, shownRelease }: AppContext,
  site: SiteView,
  route: Route,
): Analytics | undefined {
  const isVisitor = !viewer.staff && !viewer.professional && !shownRelease;
  return isVisitor && allowsAnalytics(route) ? analyticsOf(site.settings.analytics) : undefined;
}

/** For pages that only professionals, and the staff who write for them, may open. */
export function readProfessionalSite(context: AppContext): Promise<SiteView> {
  requirePermission(context.viewer, "professional:read");
  return read(context, context.locale, "professional");
}

/** Takes what is needed from each locale's site. A Worker's memory does not hold all of a large company's at once. */
export async function fromEachSite<Result>(
  context: AppContext,
  locales: Locale[],
  audience: Audience,
  take: (site: SiteView) => Result | Promise<Result>,
): Promise<Result[]> {
  return inTurn(locales, async (locale) => {
    context.content.forget();
    return take(await read(context, locale, audience));
  });
}

/** One locale after the other, since building them all at once could take more memory than an isolate has. */
export async function inTurn<Result>(locales: Locale[], work: (locale: Locale) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  for (const locale of locales) results.push(await work(locale));
  return results;
}

/** Whether search engines are let in: to a site that is open, at its own domain. */
export function isIndexable(env: Env, { live, ownDomain }: { live: boolean; ownDomain: string }): boolean {
  const host = URL.parse(env.SITE_ADDRESS ?? "")?.host ?? "";
  return live && !env.TRAINING && (Boolean(env.LOCAL) || isOwnDomain(host, ownDomain));
}
