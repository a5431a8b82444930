import { z } from "zod";
import { ACTIVE_AT_FIRST } from "#domain/markets/configured.ts";
import { analyticsOf } from "../analytics.ts";
import { unique } from "../collections.ts";
import { defineType, type Problems } from "../content/declaration.ts";
import { choice, flag, group, hidden, line, locales, number } from "../content/fields.ts";
import { timeZone } from "../content/time-zone.ts";
import { DEFAULT_LOCALE, type Locale } from "../locales.ts";
import type { MessageId } from "../messages.ts";

const days = (label: MessageId) => number(label, { min: 1, max: 36_500 });

export const site = defineType({
  label: "fields.site",
  plural: "fields.site",
  readers: "public",
  writers: "settings:manage",
  screens: { list: "office/settings", edit: "site-edit" },
  fixed: {
    site: {
      activeLocales: ACTIVE_AT_FIRST,
      mailsADay: 1000,
      retention: { unconfirmed: 30, messages: 365, caseReports: 3650, rejected: 180 },
    },
  },
  fields: {
    live: flag("fields.openToVisitors", {
      hint: "fields.liveHint",
    }),
    ownDomain: line("fields.ownDomain", { hint: "fields.ownDomainHint" }),
    activeLocales: locales("fields.activeLocales"),
    /** Those that visitors had and no longer have. Addresses of theirs are printed on packs. */
    formerLocales: hidden<Locale[]>(z.array(z.string()) as z.ZodType<Locale[]>, []),
    timeZone: timeZone(),
    requireTwoFactor: flag("fields.requireTwoFactor", { hint: "fields.requireTwoFactorHint" }),
    protectsPersonalData: flag("fields.protectsPersonalData", { hint: "fields.protectsPersonalDataHint" }),
    mailsADay: number("fields.mailsADay", { min: 50, max: 10_000_000, hint: "fields.mailsADayHint" }),
    analytics: group(
      "fields.analytics",
      {
        service: choice("fields.analyticsService", {
          other: "fields.anyScript",
          plausible: { text: "Plausible" },
          ga4: { text: "Google Analytics 4" },
          matomo: { text: "Matomo" },
        }),
        script: line("fields.scriptAddress", { input: "link", hint: "fields.scriptAddressHint" }),
        siteId: line("fields.analyticsId", { hint: "fields.analyticsIdHint" }),
        domain: line("fields.siteNameDataDomain"),
      },
      { hint: "fields.loadedOnlyAfterConsent" },
    ),
    retention: group("fields.retentionInDays", {
      unconfirmed: days("fields.unconfirmedSignUps"),
      messages: days("fields.messagesThatAreDone"),
      caseReports: days("fields.doneCaseReports"),
      rejected: days("fields.rejectedApplications"),
    }),
  },
  prepare(data, published) {
    const served = [...(published?.formerLocales ?? []), ...(published?.live ? published.activeLocales : [])];
    return { ...data, formerLocales: unique(served).filter((locale) => !data.activeLocales.includes(locale)) };
  },
  check({ activeLocales, analytics, ownDomain }): Problems {
    if (ownDomain && !z.hostname().safeParse(ownDomain).success) return { ownDomain: "errors.needsHost" };
    if (!activeLocales.includes(DEFAULT_LOCALE)) return { activeLocales: "errors.defaultLocaleAlwaysActive" };
    const { service, script, siteId } = analytics;
    if (service === "ga4" ? !/^G-[A-Z0-9]+$/.test(siteId) : service === "matomo" && !/^\d+$/.test(siteId))
      return { "analytics.siteId": "fields.analyticsIdHint" };
    if (!script && (service === "plausible" || service === "matomo"))
      return { "analytics.script": "problems.required" };
    // These hosts go into the Content-Security-Policy header.
    const addresses = [script, analyticsOf(analytics)?.endpoint ?? ""];
    if (addresses.every((address) => /^($|\/|https?:\/\/[a-z0-9.:-]+\/)/i.test(address))) return {};
    return { "analytics.script": "errors.needsHttps" };
  },
});
