import { marketOf, translate } from "offizin";
import { defineView } from "offizin/view";

declare module "offizin" {
  interface SiteBase {
    deliveryNote: string;
  }
  interface SectionView {
    season?: string;
  }
}

export default defineView({
  base: ({ content, locale }) => ({
    deliveryNote: translate(content.setting("market", marketOf(locale)).deliveryNote, locale),
  }),
  sections: { season: (_, { season }) => ({ season }) },
});
