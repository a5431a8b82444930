import { found, own, routePath } from "offizin";
import { load, messagesFor, readSite, withLinks } from "offizin/server";
import { Breadcrumb, PageLink, Seo, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { ProductGrid } from "#modules/catalogue/components.ts";
import { productCard } from "#modules/catalogue/exports.ts";
import { specimenOf, specimenSeo } from "../domain/lexicon.ts";
import { readLexicon } from "../services/reading.ts";
import { Specimen } from "../ui/specimen.tsx";

export const loader = load(async ({ context, locale, item }) => {
  const { id } = found(item);
  const [site, lexicon] = await Promise.all([readSite(context), readLexicon(context)]);
  const entry = specimenOf(found(own(site.ingredients, id)), found(own(lexicon, id)), locale);
  const all = Object.values(site.ingredients);
  const position = all.findIndex((one) => one.id === id);

  return {
    messages: messagesFor(locale, "lexicon"),
    entry: await withLinks(context, site, entry),
    seo: specimenSeo(entry),
    neighbours: [all[position - 1], all[position + 1]].map((one) => one && { id: one.slug, name: one.name }),
    products: Object.values(site.products)
      .filter(({ composition }) => composition.some(({ ingredient }) => ingredient === id))
      .map((product) => productCard(site, product)),
  };
});

export default function Ingredient() {
  const t = useT();
  const {
    entry,
    seo,
    neighbours: [previous, next],
    products,
  } = useLoaderData<typeof loader>();

  return (
    <>
      <Seo {...seo} />
      <Breadcrumb title={entry.name} parents={[{ title: t("lexicon.title"), path: routePath("lexicon") }]} />
      <Specimen entry={entry} />
      <div className="listing wrap">
        {products.length > 0 && (
          <section className="related">
            <h2>{t("lexicon.products")}</h2>
            <ProductGrid products={products} />
          </section>
        )}
        <nav className="turn-page" aria-label={t("lexicon.browse")}>
          {previous && (
            <PageLink to="ingredient" params={{ id: previous.id }} rel="prev">
              {previous.name}
            </PageLink>
          )}
          {next && (
            <PageLink to="ingredient" params={{ id: next.id }} rel="next">
              {next.name}
            </PageLink>
          )}
        </nav>
      </div>
    </>
  );
}
