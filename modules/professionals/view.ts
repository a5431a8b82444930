import { type Data, marketOf } from "offizin";
import { defineView } from "offizin/view";

declare module "offizin" {
  interface SiteBase {
    docCheck: Data<"market">["docCheck"];
  }
}

export default defineView({
  base: ({ content, locale }) => ({ docCheck: content.setting("market", marketOf(locale)).docCheck }),
});
