import { defineServer } from "offizin/server";
import { chosenCode, documentOf, follow, statistics } from "./services/tracking.ts";

declare module "offizin/server" {
  interface PanelData {
    statistics?: Awaited<ReturnType<typeof statistics>> & { code: string };
  }
}

export default defineServer({
  shortLinks: { type: "trackingLink", follow, document: documentOf },
  itemScreens: {
    trackingLink: {
      newId: chosenCode,
      load: async (context, code) => ({ statistics: { code, ...(await statistics(context, code)) } }),
    },
  },
});
