import { defineModule } from "offizin/config";

/** The contact form, and the inbox in which staff read what comes in. */
export default defineModule({
  // prettier-ignore
  routes: {
    contact: { path: "kontakt", cached: true, indexed: true, hasStoredPage: true },
    "contact-data": { path: "contact-data", download: true },
    "office/inbox": { path: "inbox", access: "people:manage", menu: ["mail", "menu.inbox", 10] },
    "office/enquiry": { path: "inbox/:id", access: "people:manage" },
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
