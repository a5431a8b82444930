// What a visitor chooses for themselves. The site's script writes these cookies, and the Worker does for a browser without script.

/** The last choice in the language switcher. */
export const LOCALE_COOKIE = "locale";
export const CONSENT_COOKIE = "consent";
export const PREFERENCE_SECONDS = 365 * 24 * 60 * 60;

/** On a link of the language switcher: asks the Worker to remember that link's locale. */
export const REMEMBER_LOCALE = "remember";

export type Consent = "accepted" | "declined" | "unstated";

export function consentIn(cookies: string | null | undefined): Consent {
  const [, performance] = /(?:^|; )consent=[^;]*performance%22%3A(true|false)/.exec(cookies ?? "") ?? [];
  return performance ? (performance === "true" ? "accepted" : "declined") : "unstated";
}

export const consentValue = (performance: boolean): string => JSON.stringify({ necessary: true, performance });

/** The site's script sends a form with this header, and is then told of a redirect in `GO_TO`. */
export const FROM_SCRIPT = "x-from-script";
export const GO_TO = "x-go-to";
/** Why such a form was refused, where its page cannot be shown any more. */
export const REFUSAL = "x-refusal";
