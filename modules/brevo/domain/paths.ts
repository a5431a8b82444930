// Addresses outside the locales.

export const BREVO_WEBHOOK_PATH = "/api/brevo/webhook";
