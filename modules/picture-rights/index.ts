import { defineModule } from "offizin/config";

/** What follows from the rights in a picture: the page of credits, pictures for the press, and replacing one before its licence ends. */
export default defineModule({
  // prettier-ignore
  routes: {
    credits: { path: "bildrechte-nachweis", query: ["page"], cached: true },
    press: { path: "presse-bildarchiv", query: ["page"], cached: true },
    "press-picture": { path: "presse-bildarchiv/:id", download: true },
    "office/replace-picture": { path: "picture-replacement/:id", access: "content:write" },
  },
});
