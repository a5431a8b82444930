import { LIMITS, lookUp, mapValues, type Named, notFound, pageNumber, respell } from "offizin";
import { showFailure } from "offizin/browser";
import { CodePage } from "offizin/page";
import { type AppContext, load, messagesFor, readSite, storedPage } from "offizin/server";
import { Link, Pager, useFollowing, usePathTo, useT } from "offizin/ui";
import { Form, useLoaderData, useSubmit } from "react-router";
import finders from "#site/slots/product-finder.server.ts";
import { productCard } from "../domain/cards.ts";
import { type Chosen, FACET_NAMES, type FacetName, facetOptions, lacksChoice, passing } from "../domain/facets.ts";
import { ProductGrid } from "../ui/product-grid.tsx";

/** The ids of those among some products that match, the best first, and what was looked for if not the query as typed. */
type ProductFinder = (
  context: AppContext,
  query: string,
  among: Set<string>,
) => Promise<{ ids: string[]; meant: string | undefined }>;

const PRODUCTS_A_PAGE = 72;

export const loader = load(async (request) => {
  const { context, locale, query, t } = request;
  const site = await readSite(context);
  const [q, filters] = [
    query.get("q") ?? "",
    Object.fromEntries(FACET_NAMES.map((name) => [name, query.get(name) ?? ""])) as Chosen,
  ];
  const isLacking = lacksChoice(site, filters);
  const isTooLong = q.length > LIMITS.searchLength;

  const { goods = [], medicines = [] } = Object.groupBy(Object.values(site.products), ({ status }) =>
    status === "goods" ? "goods" : "medicines",
  );
  const showsGoods = goods.length > 0 && (query.get("kind") === "goods" || medicines.length === 0);
  const all = showsGoods ? goods : medicines;
  const findProducts: ProductFinder | undefined = (await finders()).at(0);
  const found =
    findProducts && q.trim() && !isTooLong
      ? await findProducts(context, q, new Set(all.map(({ id }) => id)))
      : undefined;
  const matching = found ? lookUp(site.products, found.ids) : all;
  const chosen = isTooLong || isLacking ? [] : passing(matching, filters);
  const number = pageNumber(query.get("page"));
  const start = (number - 1) * PRODUCTS_A_PAGE;
  if (number > 1 && start >= chosen.length) throw notFound();

  const page = await storedPage(request, site, t("catalogue.title"));
  const title = t("catalogue.goods");
  const none = showsGoods ? "catalogue.noGoods" : all.length > 0 ? "catalogue.none" : "catalogue.empty";
  const unfiltered = mapValues(filters, () => "") as Chosen;
  return {
    messages: messagesFor(locale, "catalogue", "buying"),
    hasSearch: findProducts !== undefined,
    // The stored page speaks of medicines.
    page:
      showsGoods && medicines.length > 0
        ? { ...page, id: "", title, sections: [], seo: { title, description: "" } }
        : page,
    kind: showsGoods && medicines.length > 0 ? "goods" : "",
    showsGoods,
    counts: goods.length > 0 && medicines.length > 0 && { medicines: medicines.length, goods: goods.length },
    filters: { ...(isLacking ? unfiltered : filters), q: q.slice(0, LIMITS.searchLength) },
    facets: FACET_NAMES.filter((name) => facetOptions(site, all, unfiltered, name).length > 0).map((name) => ({
      name,
      options: facetOptions(site, matching, isLacking ? unfiltered : filters, name),
    })),
    isLacking,
    meant: found?.meant && t("search.meant", { meant: respell(found.meant, locale) }),
    products: chosen.slice(start, start + PRODUCTS_A_PAGE).map((product) => productCard(site, product)),
    total: chosen.length,
    paging: { page: number, hasMore: chosen.length > start + PRODUCTS_A_PAGE },
    nothingFound: t(isTooLong ? "search.tooLong" : isLacking ? "catalogue.lacksFilter" : none),
  };
});

function Facet({ name, options, value }: { name: FacetName; options: (Named & { count: number })[]; value: string }) {
  const t = useT();
  return (
    <label className="field">
      {t(`catalogue.${name}`)}
      <select id={`by-${name}`} name={name} defaultValue={value} ref={useFollowing(value)} data-filtered>
        <option value="">{t("catalogue.all")}</option>
        {options.map(({ id, name: text, count }) => (
          <option key={id} value={id}>{`${text} (${count})`}</option>
        ))}
      </select>
    </label>
  );
}

export default function Catalogue() {
  const t = useT();
  const loaded = useLoaderData<typeof loader>();
  const { page, filters, kind, counts, facets, products, nothingFound, isLacking, meant } = loaded;
  const queryField = useFollowing(filters.q);
  const pathTo = usePathTo();
  const address = pathTo("catalogue");
  const submit = useSubmit();
  const apply = (form: HTMLFormElement) => {
    if (!navigator.onLine) return showFailure();
    const chosen = [...new FormData(form)].filter((entry): entry is [string, string] => entry[1] !== "");
    void submit(new URLSearchParams(chosen), { action: address, preventScrollReset: true });
  };

  return (
    <CodePage page={page} number={loaded.paging.page}>
      <div className="catalogue listing wrap">
        {counts && (
          <nav className="jumps" aria-label={t("catalogue.kinds")}>
            <Link
              href={address}
              aria-current={kind ? undefined : "page"}
            >{`${t("catalogue.title")} (${counts.medicines})`}</Link>
            <Link
              href={pathTo("catalogue", { query: { kind: "goods" } })}
              aria-current={kind ? "page" : undefined}
            >{`${t("catalogue.goods")} (${counts.goods})`}</Link>
          </nav>
        )}
        <Form
          action={address}
          className="filters"
          data-counted
          autoComplete="off"
          role="search"
          aria-label={t("catalogue.filters")}
          onChange={({ target, currentTarget }) => target instanceof HTMLSelectElement && apply(currentTarget)}
          onSubmit={(event) => {
            event.preventDefault();
            apply(event.currentTarget);
          }}
        >
          {kind && <input type="hidden" name="kind" value={kind} />}
          {facets.map((facet) => (
            <Facet key={facet.name} {...facet} value={filters[facet.name]} />
          ))}
          {loaded.hasSearch && (
            <label className="field">
              {t("catalogue.text")}
              <input ref={queryField} type="search" name="q" defaultValue={filters.q} maxLength={200} />
            </label>
          )}
          <button className="button">{t("catalogue.apply")}</button>
        </Form>
        <p className="result-count">
          <span id="count" role="status" data-filtered>
            {meant && `${meant} `}
            {t(loaded.showsGoods ? "catalogue.goodsCount" : "catalogue.count", { count: loaded.total })}
          </span>
          <span id="reset" data-filtered>
            {(isLacking || Object.values(filters).some(Boolean)) && (
              <a href={pathTo("catalogue", { query: { kind } })}>
                {t(isLacking ? "catalogue.showAll" : "catalogue.reset")}
              </a>
            )}
          </span>
        </p>
        <div id="results" className="results" data-filtered>
          {products.length > 0 ? <ProductGrid products={products} leading /> : <p className="empty">{nothingFound}</p>}
          <Pager {...loaded.paging} query={{ kind, ...filters }} />
        </div>
      </div>
    </CodePage>
  );
}
