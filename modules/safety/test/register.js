import { DAY, dayIn } from "#domain/time.ts";
import { message } from "#test/support/samples.js";

export const REPORT_FORM = "/de-DE/nebenwirkung-melden";
export const REGISTER = "/de-DE/side-effect-management";
export const SAFETY = "safety@example.test";

export const dayInBerlin = (timestamp) => dayIn(timestamp, "Europe/Berlin");

/** The register and the inbox of a site, for tests that send one thing and follow it. */
export function registerOf(site) {
  const onlyId = async () => ((await site.stored.reports())[0] ?? (await site.stored.messages())[0]).id;
  const register = {
    /** Sends the public form, and tells the reference that it shows. */
    report: async (form, options) =>
      (await site.text(REPORT_FORM, { form, ...options })).match(/Nummer ([\dA-F-]{11})/)?.[1],
    write: (text, more, options) =>
      site.ask("/de-DE/kontakt", { form: message("eva@example.test", { message: text, ...more }), ...options }),
    only: async () => (await site.stored.reports())[0],
    screen: async (as = "safety") => site.text(`${REGISTER}/${await onlyId()}`, { as }),
    step: async (intent, form, as = "safety") =>
      site.ask(`${REGISTER}/${await onlyId()}`, { as, form: { intent, ...form } }),
    inInbox: async (intent) => site.ask(`/de-DE/inbox/${await onlyId()}`, { as: "admin", form: { intent } }),
    listed: async (query = "") =>
      (await site.text(`${REGISTER}?${query}`, { as: "safety" })).match(/(?<=class="unbroken"[^>]*>)[^<]+/g) ?? [],
    daysGiven: async () => {
      const { reportBy, createdAt } = await register.only();
      return (Date.parse(dayInBerlin(reportBy)) - Date.parse(dayInBerlin(createdAt))) / DAY;
    },
  };
  return register;
}
