// Addresses outside the locales.

export const reportAttachmentPath = (id: string): string => `/api/side-effects/attachment/${id}`;
