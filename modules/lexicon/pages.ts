import { own, plainText, routePath } from "offizin";
import { definePages } from "offizin/server";
import { readLexicon } from "./services/reading.ts";

export default definePages({
  prefetch: { ingredient: readLexicon },
  async findable(context, { ingredients }) {
    const lexicon = await readLexicon(context);
    return Object.values(ingredients).map(({ id, slug, name, latinName, image }) => {
      const entry = own(lexicon, id);
      return {
        kind: "ingredient",
        path: routePath("ingredient", { id: slug }),
        title: name,
        otherNames: latinName,
        summary: entry?.summary.text ?? "",
        image,
        isPlant: true,
        text: () => (entry ? `${entry.summary.text} ${plainText(`${entry.botany.text} ${entry.signature.text}`)}` : ""),
      };
    });
  },
});
