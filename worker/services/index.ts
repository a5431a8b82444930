import { explainFailure } from "../platform/database.ts";
import * as invitations from "./accounts/invitations.ts";
import * as passwords from "./accounts/passwords.ts";
import * as signIn from "./accounts/sign-in.ts";
import * as staff from "./accounts/staff.ts";
import * as twoFactor from "./accounts/two-factor.ts";
import type { Call } from "./call.ts";
import * as editing from "./content/editing.ts";
import * as imageSlots from "./content/image-slots.ts";
import * as lists from "./content/lists.ts";
import * as records from "./content/records.ts";
import * as spreadsheets from "./content/spreadsheets.ts";
import * as texts from "./content/texts.ts";
import * as translations from "./content/translations.ts";
import * as caseReports from "./enquiries/case-reports.ts";
import * as contact from "./enquiries/contact.ts";
import * as inbox from "./enquiries/inbox.ts";
import * as outbox from "./mail/outbox.ts";
import * as media from "./media/library.ts";
import * as newsletter from "./newsletter.ts";
import * as audit from "./office/audit.ts";
import * as launch from "./office/launch.ts";
import * as overview from "./office/overview.ts";
import * as personalData from "./personal-data.ts";
import * as applications from "./professionals/applications.ts";
import * as profile from "./professionals/profile.ts";
import * as review from "./professionals/review.ts";
import * as roster from "./professionals/roster.ts";
import * as search from "./search/find.ts";
import * as shop from "./shop.ts";
import * as site from "./site.ts";
import * as tracking from "./tracking.ts";

const MODULES = {
  site,
  search,
  texts,
  imageSlots,
  editing,
  lists,
  translations,
  records,
  spreadsheets,
  media,
  tracking,
  shop,
  signIn,
  passwords,
  twoFactor,
  staff,
  invitations,
  newsletter,
  contact,
  caseReports,
  inbox,
  outbox,
  personalData,
  applications,
  review,
  roster,
  profile,
  audit,
  overview,
  launch,
};

type Bound<Module> = {
  [Name in keyof Module]: Module[Name] extends (call: Call, ...rest: infer Rest) => infer Result
    ? (...rest: Rest) => Result
    : never;
};

/** What pages get from the request context: every service, already told who is asking. */
export type Services = { [Name in keyof typeof MODULES]: Bound<(typeof MODULES)[Name]> };

type Service = (call: Call, ...rest: unknown[]) => unknown;

function rethrowExplained(error: unknown): never {
  throw explainFailure(error);
}

export function servicesFor(call: Call): Services {
  const bind =
    (module: Record<string, Service>, name: string) =>
    (...rest: unknown[]) => {
      const result = module[name]?.(call, ...rest);
      return result instanceof Promise ? result.catch(rethrowExplained) : result;
    };
  // Bound on use: a page touches two or three of these.
  const modules = MODULES as unknown as Record<string, Record<string, Service>>;
  return new Proxy(
    {},
    { get: (_, module: string) => new Proxy({}, { get: (__, name: string) => bind(modules[module] ?? {}, name) }) },
  ) as Services;
}
