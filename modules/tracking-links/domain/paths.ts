// Addresses outside the locales.

export const trackingLinkPath = (code: string): string => `/go/${code}`;
