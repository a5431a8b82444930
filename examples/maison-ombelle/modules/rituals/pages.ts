import { definePages } from "offizin/server";

declare module "offizin/server" {
  interface Shell {
    deliveryNote: string;
  }
}

export default definePages({ shell: ({ site }) => ({ deliveryNote: site.deliveryNote }) });
