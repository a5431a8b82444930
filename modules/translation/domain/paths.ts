// Addresses outside the locales.

export const translationExportPath = (language: string, format: string, release: string | undefined): string =>
  `/api/translations/export?${new URLSearchParams({ language, format, release: release ?? "" })}`;
