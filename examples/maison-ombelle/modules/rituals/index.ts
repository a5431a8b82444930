import { defineModule, LIST_SCREEN, OPEN_PAGE } from "offizin/config";

/** Step-by-step care rituals, a seasonal section, and a line about delivery for each market. */
export default defineModule({
  routes: {
    rituals: { path: "rituels", ...OPEN_PAGE },
    ritual: { path: "rituel/:id", item: "ritual", ...OPEN_PAGE },
    "office/rituals": { path: "ritual-management", ...LIST_SCREEN, menu: ["content", "rituals.plural", 100] },
  },
  sections: { season: { label: "rituals.season", blocks: ["heading", "text", "button"], fields: ["season"] } },
  addsFields: { market: ["deliveryNote"], product: ["scent"], section: ["season"] },
});
