import { useLoaderData } from "react-router";
import { routePath } from "#domain/addresses/paths.ts";
import { own } from "#domain/collections.ts";
import { found } from "#domain/errors.ts";
import { languageTag } from "#domain/locales.ts";
import { productCard } from "#domain/view/cards.ts";
import { messagesFor } from "#messages/index.ts";
import { readLexicon, readSite } from "#worker/services/site.ts";
import { ProductGrid } from "../features/catalogue/product-grid.tsx";
import { load } from "../routing/handlers.server.ts";
import { useT } from "../routing/messages.tsx";
import { Image } from "../ui/image.tsx";
import { PageLink } from "../ui/link.tsx";
import { Prose } from "../ui/prose.tsx";
import { Breadcrumb, Seo } from "../ui/seo.tsx";

export const loader = load(async ({ context, locale, id }) => {
  const [site, lexicon] = await Promise.all([readSite(context), readLexicon(context)]);
  const entry = { ...found(own(site.ingredients, id)), ...found(own(lexicon, id)) };
  const all = Object.values(site.ingredients);
  const position = all.findIndex((one) => one.id === id);
  const month = new Intl.DateTimeFormat(languageTag(locale), { month: "long", timeZone: "UTC" });
  const months = Array.from({ length: 12 }, (_, index) => month.format(Date.UTC(2000, index)));

  return {
    messages: messagesFor(locale, "lexicon"),
    entry,
    initials: months.map((name) => name.charAt(0).toUpperCase()),
    season: [...new Set([entry.months[0], entry.months.at(-1)])]
      .flatMap((number) => months[(number ?? 0) - 1] ?? [])
      .join(" – "),
    neighbours: [all[position - 1], all[position + 1]].map((one) => one && { id: one.id, name: one.name }),
    products: Object.values(site.products)
      .filter(({ composition }) => composition.some(({ ingredient }) => ingredient === id))
      .map((product) => productCard(site, product)),
  };
});

export default function Ingredient() {
  const t = useT();
  const {
    entry,
    initials,
    season,
    neighbours: [previous, next],
    products,
  } = useLoaderData<typeof loader>();
  const isPlant = entry.kind === "plant";

  return (
    <>
      <Seo
        title={entry.latinName ? `${entry.name} (${entry.latinName})` : entry.name}
        description={entry.summary.text}
        image={entry.image?.src}
      />
      <Breadcrumb title={entry.name} parents={[{ title: t("lexicon.title"), path: routePath("lexicon") }]} />
      <article className="specimen wrap">
        <div className="frame plate">
          <Image picture={entry.image} first />
        </div>
        <div>
          <h1 lang={entry.lang}>{entry.name}</h1>
          <p className="latin" lang="la">
            {entry.latinName}
          </p>
          <p className="lead" lang={entry.summary.lang}>
            {entry.summary.text}
          </p>
          <dl className="label">
            {entry.family && (
              <div>
                <dt>{isPlant ? t("lexicon.family") : t("lexicon.mineralClass")}</dt>
                <dd lang={entry.lang}>{entry.family}</dd>
              </div>
            )}
            {entry.parts && (
              <div>
                <dt>{t("lexicon.parts")}</dt>
                <dd lang={entry.lang}>{entry.parts}</dd>
              </div>
            )}
            {season && (
              <div>
                <dt>{t("lexicon.flowering")}</dt>
                <dd>
                  {season}
                  <span className="months" aria-hidden="true">
                    {initials.map((initial, index) => (
                      <span key={index} data-on={entry.months.includes(index + 1) || undefined}>
                        {initial}
                      </span>
                    ))}
                  </span>
                </dd>
              </div>
            )}
          </dl>
          {entry.botany.text && (
            <>
              <h2>{isPlant ? t("lexicon.botany") : t("lexicon.mineralogy")}</h2>
              <Prose {...entry.botany} />
            </>
          )}
          {entry.signature.text && (
            <>
              <h2>{t("lexicon.signature")}</h2>
              <Prose {...entry.signature} />
            </>
          )}
        </div>
      </article>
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
