import { localesOf, marketOf, translate } from "offizin";
import { defineView } from "offizin/view";

declare module "offizin" {
  interface SiteBase {
    rituals: { id: string; title: string; steps: string }[];
    deliveryNote: string;
  }
  interface SectionView {
    season?: string;
  }
}

export default defineView({
  types: ["ritual"],
  base({ content, locale }, { named }) {
    const here = content.all("ritual").filter(({ data }) => data.markets.includes(marketOf(locale)));
    const addresses = content
      .all("ritual")
      .map(({ id, data }) => ({ id, slug: {}, formerSlugs: [], locales: localesOf(data.markets) }));
    return {
      named: { ...named, ritual: addresses },
      rituals: here.map(({ id, data }) => ({
        id,
        title: translate(data.title, locale),
        steps: translate(data.steps, locale),
      })),
      deliveryNote: translate(content.setting("market", marketOf(locale)).deliveryNote, locale),
    };
  },
  sections: { season: (_, { season }) => ({ season }) },
});
