// Addresses outside the locales.

export const attachmentPath = (enquiryId: string): string => `/api/inbox/attachment/${enquiryId}`;
