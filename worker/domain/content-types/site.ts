import { DEFAULT_LOCALE } from "../locales.ts";
import { said } from "../refusal.ts";
import { defineType, type Problems } from "./declaration.ts";
import { flag, group, line, locales, number } from "./fields.ts";
import { timeZone } from "./time-zone.ts";

const days = (de: string, en: string) => number(said(de, en), { min: 1, max: 36_500 });

export const site = defineType({
  label: said("Website", "Site"),
  plural: said("Website", "Site"),
  readers: "public",
  writers: "settings:manage",
  screens: { list: "settings", edit: "site-edit" },
  title: "",
  fixed: {
    site: {
      activeLocales: ["de-DE", "de-AT", "de-CH", "en-EN", "it-IT"],
      retention: { unconfirmed: 30, messages: 365, caseReports: 3650, rejected: 180 },
    },
  },
  fields: {
    live: flag(said("Für Besucher geöffnet", "Open to visitors"), {
      hint: said("Sonst sehen Besucher eine Warteseite.", "Otherwise visitors see a holding page."),
    }),
    activeLocales: locales(said("Aktive Sprachen", "Active locales")),
    timeZone: timeZone(),
    analytics: group(
      said("Statistik", "Analytics"),
      {
        script: line(said("Adresse des Skripts", "Script address"), { input: "link" }),
        domain: line(said("Kennung der Website (data-domain)", "Site name (data-domain)")),
      },
      { hint: said("Wird erst nach Einwilligung geladen.", "Loaded only after consent.") },
    ),
    retention: group(said("Aufbewahrung in Tagen", "Retention in days"), {
      unconfirmed: days("Unbestätigte Anmeldungen", "Unconfirmed sign-ups"),
      messages: days("Erledigte Nachrichten", "Messages that are done"),
      caseReports: days("Erledigte Therapieberichte", "Case reports that are done"),
      rejected: days("Abgelehnte Fachkreis-Anträge", "Rejected applications"),
    }),
  },
  check({ activeLocales, analytics }): Problems {
    if (!activeLocales.includes(DEFAULT_LOCALE))
      return { activeLocales: said("de-DE ist immer aktiv.", "de-DE is always active.") };
    // The script's host goes into the Content-Security-Policy header.
    if (/^($|\/|https?:\/\/[a-z0-9.:-]+\/)/i.test(analytics.script)) return {};
    return { "analytics.script": said("Die Adresse beginnt mit https://.", "The address starts with https://.") };
  },
});
