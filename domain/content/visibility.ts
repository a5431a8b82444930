export const VISIBILITIES = {
  everyone: "office.visibility.everyone",
  professionals: "office.visibility.professionals",
  notOffered: "office.visibility.notOffered",
  forbidden: "office.visibility.forbidden",
  noProfessionalArea: "office.visibility.noProfessionalArea",
  issueNotPublished: "office.visibility.issueNotPublished",
} as const;

export type Visibility = keyof typeof VISIBILITIES;

export const isVisible = (visibility: Visibility): boolean =>
  visibility === "everyone" || visibility === "professionals";
