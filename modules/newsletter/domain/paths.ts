// Addresses outside the locales.

export const oneClickUnsubscribePath = (key: string): string => `/api/newsletter/unsubscribe/${key}`;
