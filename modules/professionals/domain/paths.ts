// Addresses outside the locales.

export const proofPath = (professionalId: string): string => `/api/expert/proof/${professionalId}`;

export const docCheckLoginPath = (language: string, returnTo: string): string =>
  `/api/doccheck/login?${new URLSearchParams({ language, return: returnTo })}`;

export const DOCCHECK_RETURN_PATH = "/api/doccheck/return";
