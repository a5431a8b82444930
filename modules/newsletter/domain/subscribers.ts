export const SUBSCRIBER_KINDS = {
  user: "office.people.user",
  staff: "office.people.expertStaff",
  professional: "office.people.professional",
} as const;

export type SubscriberKind = keyof typeof SUBSCRIBER_KINDS;

export const SUBSCRIBER_DETAILS = [
  "email",
  "kind",
  "salutation",
  "firstName",
  "lastName",
  "country",
  "locale",
  "wording",
] as const;

export const SUBSCRIBER_COLUMNS = [...SUBSCRIBER_DETAILS, "requestedAt", "confirmedAt", "unsubscribeLink", "source"];
