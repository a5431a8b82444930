import { defineModule, LIST_SCREEN } from "offizin/config";

/** The contact form, and the inbox in which staff read and answer what comes in. */
export default defineModule({
  marketRoles: { service: "office.roles.service" },
  permissions: { "inbox:manage": ["Admin", "service"] },
  // prettier-ignore
  routes: {
    contact: { path: "kontakt", cached: true, indexed: true, hasStoredPage: true },
    "contact-data": { path: "contact-data", download: true },
    "office/inbox": { path: "inbox", access: "inbox:manage", menu: ["mail", "menu.inbox", 10] },
    "office/enquiry": { path: "inbox/:id", access: "inbox:manage" },
    "office/reply-templates": { path: "reply-templates", ...LIST_SCREEN, menu: ["mail", "menu.replyTemplates", 30] },
  },
  sections: {
    contactForm: {
      label: "fields.contactForm",
      blocks: ["heading", "text"],
      messages: ["contact", "form", "problems"],
    },
  },
  pageTemplates: { company: { label: "office.newPage.company", kinds: ["hero", "timeline", "team", "contactForm"] } },
  tables: { enquiries: { isPersonal: true } },
});
