import { definePages } from "offizin/server";

declare module "offizin/server" {
  interface Shell {
    hasBasket: boolean;
  }
}

export default definePages({ shell: ({ site }) => ({ hasBasket: site.hasBasket }) });
