import NewsletterDialog from "../ui/newsletter-dialog.tsx";

export default { newsletter: [NewsletterDialog, "newsletter/sign-up-data"] } as const;
