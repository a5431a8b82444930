import { useLoaderData } from "react-router";
import { own } from "../../worker/domain/collections.ts";
import { languageTag } from "../../worker/domain/locales.ts";
import { found } from "../../worker/domain/refusal.ts";
import { productCard } from "../../worker/domain/view/cards.ts";
import { ProductGrid } from "../features/catalogue/product-grid.tsx";
import { wordsFor } from "../i18n/messages.server.ts";
import { useWords } from "../i18n/words.ts";
import { load } from "../routing/handlers.server.ts";
import { Image } from "../ui/image.tsx";
import { PageLink } from "../ui/link.tsx";
import { Prose } from "../ui/prose.tsx";
import { Breadcrumb, Seo } from "../ui/seo.tsx";

export const loader = load(async ({ services, locale, id }) => {
  const [core, lexicon] = await Promise.all([services.site.core(), services.site.lexicon()]);
  const entry = { ...found(own(core.ingredients, id)), ...found(own(lexicon, id)) };
  const all = Object.values(core.ingredients);
  const position = all.findIndex((one) => one.id === id);
  const month = new Intl.DateTimeFormat(languageTag(locale), { month: "long", timeZone: "UTC" });
  const months = Array.from({ length: 12 }, (_, index) => month.format(Date.UTC(2000, index)));

  return {
    words: wordsFor(locale, "lexicon"),
    entry,
    initials: months.map((name) => name.charAt(0).toUpperCase()),
    season: [...new Set([entry.months[0], entry.months.at(-1)])]
      .flatMap((number) => months[(number ?? 0) - 1] ?? [])
      .join(" – "),
    neighbours: [all[position - 1], all[position + 1]].map((one) => one && { id: one.id, name: one.name }),
    products: Object.values(core.products)
      .filter(({ composition }) => composition.some(({ ingredient }) => ingredient === id))
      .map((product) => productCard(core, product)),
  };
});

export default function Ingredient() {
  const {
    entry,
    initials,
    season,
    neighbours: [previous, next],
    products,
  } = useLoaderData<typeof loader>();
  const words = useWords("lexicon");
  const isPlant = entry.kind === "plant";

  return (
    <>
      <Seo
        title={entry.latinName ? `${entry.name} (${entry.latinName})` : entry.name}
        description={entry.summary.text}
        image={entry.image?.src}
      />
      <Breadcrumb title={entry.name} parents={[{ title: words.title, path: "signaturenlexikon" }]} />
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
                <dt>{isPlant ? words.family : words.mineralClass}</dt>
                <dd lang={entry.lang}>{entry.family}</dd>
              </div>
            )}
            {entry.parts && (
              <div>
                <dt>{words.parts}</dt>
                <dd lang={entry.lang}>{entry.parts}</dd>
              </div>
            )}
            {season && (
              <div>
                <dt>{words.flowering}</dt>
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
              <h2>{isPlant ? words.botany : words.mineralogy}</h2>
              <Prose {...entry.botany} />
            </>
          )}
          {entry.signature.text && (
            <>
              <h2>{words.signature}</h2>
              <Prose {...entry.signature} />
            </>
          )}
        </div>
      </article>
      <div className="listing wrap">
        {products.length > 0 && (
          <section className="related">
            <h2>{words.products}</h2>
            <ProductGrid products={products} />
          </section>
        )}
        <nav className="turn-page" aria-label={words.browse}>
          {previous && (
            <PageLink to={`signatur-detail/${previous.id}`} rel="prev">
              {previous.name}
            </PageLink>
          )}
          {next && (
            <PageLink to={`signatur-detail/${next.id}`} rel="next">
              {next.name}
            </PageLink>
          )}
        </nav>
      </div>
    </>
  );
}
