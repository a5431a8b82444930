import { defineModule } from "offizin/config";

/** The list of subscribers, with double opt-in and the proof of each consent. */
export default defineModule({
  // prettier-ignore
  routes: {
    "newsletter/sign-up": { path: "newsletter", cached: true, ownAddress: ["newsletter", "fields.newsletterSignUp"], dialog: "newsletter" },
    "newsletter/sign-up-data": { path: "newsletter-data", cached: true, download: true },
    "newsletter/confirm": { path: "newsletter-confirm/:id" },
    "newsletter/unsubscribe": { path: "newsletter-unsubscribe/:id" },

    "office/subscribers": { path: "subscribers", access: "people:manage", menu: ["marketing", "menu.subscribers", 20] },
    "office/subscriber-import": { path: "subscriber-import", access: "people:manage" },
    "office/subscriber-export": { path: "subscriber-export", download: true, access: "people:manage" },
  },
  sections: {
    newsletter: {
      label: "fields.newsletterSignUp",
      blocks: ["heading", "text"],
      messages: ["newsletter", "form", "problems"],
    },
  },
  pageTemplates: { campaign: { label: "office.newPage.campaign", kinds: ["hero", "products", "quote", "newsletter"] } },
  blocks: {
    "banner-newsletter-heading": "fields.newsletterBanner",
    "banner-newsletter-text": "fields.newsletterBanner",
  },
  tables: { subscribers: { isPersonal: true } },
});
