import type { TextBlock } from "offizin";
import { definePages } from "offizin/server";

declare module "offizin/server" {
  interface Shell {
    invitation?: { heading: TextBlock | undefined; text: TextBlock | undefined };
  }
}

export default definePages({
  async shell({ context: { viewer }, route, block }) {
    if (!route.indexed || (viewer.professional && !viewer.staff)) return {};
    return {
      invitation: { heading: await block("banner-newsletter-heading"), text: await block("banner-newsletter-text") },
    };
  },
});
