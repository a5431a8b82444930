// Addresses outside the locales that pages and mails link to. Those of the media library are in pictures.ts.

export const trackingLinkPath = (code: string): string => `/go/${code}`;

export const proofPath = (professionalId: string): string => `/api/expert/proof/${professionalId}`;

export const attachmentPath = (enquiryId: string): string => `/api/inbox/attachment/${enquiryId}`;

export const translationExportPath = (language: string, format: string, release: string | undefined): string =>
  `/api/translations/export?${new URLSearchParams({ language, format, release: release ?? "" })}`;

export const docCheckLoginPath = (language: string, returnTo: string): string =>
  `/api/doccheck/login?${new URLSearchParams({ language, return: returnTo })}`;

export const DOCCHECK_RETURN_PATH = "/api/doccheck/return";

export const BREVO_WEBHOOK_PATH = "/api/brevo/webhook";

export const oneClickUnsubscribePath = (key: string): string => `/api/newsletter/unsubscribe/${key}`;
export const reportAttachmentPath = (id: string): string => `/api/side-effects/attachment/${id}`;
