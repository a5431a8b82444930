import { LIMITS, lookUp, type Named, notFound, own, pageNumber, respell } from "offizin";
import { showFailure } from "offizin/browser";
import { CodePage } from "offizin/page";
import { type AppContext, load, messagesFor, readSite, storedPage } from "offizin/server";
import { Pager, useFollowing, usePathTo, useT } from "offizin/ui";
import { Form, useLoaderData, useSubmit } from "react-router";
import finders from "#site/slots/product-finder.server.ts";
import { productCard } from "../domain/cards.ts";
import { ProductGrid } from "../ui/product-grid.tsx";

/** The ids of those among some products that match, the best first, and what was looked for if not the query as typed. */
type ProductFinder = (
  context: AppContext,
  query: string,
  among: Set<string>,
) => Promise<{ ids: string[]; meant: string | undefined }>;

const REMEDIES_A_PAGE = 72;

export const loader = load(async (request) => {
  const { context, locale, query } = request;
  const site = await readSite(context);
  const messages = messagesFor(locale, "catalogue", "buying");
  // After a change of language, the address may name a category that this market lacks.
  const asked = (name: string) => query.get(name) ?? "";
  const lacks = (name: string, among: Record<string, Named>) => asked(name) !== "" && !own(among, asked(name));
  const isLacking = lacks("indication", site.indications) || lacks("form", site.forms);
  const filters = {
    indication: own(site.indications, asked("indication"))?.id ?? "",
    form: own(site.forms, asked("form"))?.id ?? "",
    q: asked("q"),
  };
  const isTooLong = filters.q.length > LIMITS.searchLength;

  const remedies = Object.values(site.products).filter(({ status }) => status !== "goods");
  const filtered = remedies.filter(
    (remedy) =>
      (!filters.indication || remedy.indications.includes(filters.indication)) &&
      (!filters.form || remedy.form === filters.form),
  );
  const findProducts: ProductFinder | undefined = (await finders()).at(0);
  const found =
    findProducts && filters.q.trim() && !isTooLong
      ? await findProducts(context, filters.q, new Set(filtered.map(({ id }) => id)))
      : undefined;
  const chosen = isTooLong || isLacking ? [] : found ? lookUp(site.products, found.ids) : filtered;
  const number = pageNumber(query.get("page"));
  const start = (number - 1) * REMEDIES_A_PAGE;
  if (number > 1 && start >= chosen.length) throw notFound();
  return {
    messages,
    hasSearch: findProducts !== undefined,
    page: await storedPage(request, site, request.t("catalogue.title")),
    filters: { ...filters, q: filters.q.slice(0, LIMITS.searchLength) },
    indications: Object.values(site.indications),
    forms: Object.values(site.forms).filter(({ id }) => remedies.some(({ form }) => form === id)),
    isLacking,
    meant: found?.meant && request.t("search.meant", { meant: respell(found.meant, request.locale) }),
    products: chosen.slice(start, start + REMEDIES_A_PAGE).map((remedy) => productCard(site, remedy)),
    total: chosen.length,
    paging: { page: number, hasMore: chosen.length > start + REMEDIES_A_PAGE },
    nothingFound: isTooLong
      ? request.t("search.tooLong")
      : isLacking
        ? request.t("catalogue.lacksFilter")
        : remedies.length > 0
          ? request.t("catalogue.none")
          : request.t("catalogue.empty"),
  };
});

function Filter({ name, label, options, value }: { name: string; label: string; options: Named[]; value: string }) {
  const t = useT();
  const following = useFollowing(value);
  if (options.length === 0) return null;
  return (
    <label className="field">
      {label}
      <select name={name} defaultValue={value} ref={following}>
        <option value="">{t("catalogue.all")}</option>
        {options.map(({ id, name: text }) => (
          <option key={id} value={id}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export default function Catalogue() {
  const t = useT();
  const loaded = useLoaderData<typeof loader>();
  const { page, filters, indications, forms, products, nothingFound, isLacking, meant } = loaded;
  const queryField = useFollowing(filters.q);
  const address = usePathTo()("catalogue");
  const submit = useSubmit();
  const apply = (form: HTMLFormElement) => {
    if (!navigator.onLine) return showFailure();
    const chosen = [...new FormData(form)].filter((entry): entry is [string, string] => entry[1] !== "");
    void submit(new URLSearchParams(chosen), { action: address, preventScrollReset: true });
  };

  return (
    <CodePage page={page} number={loaded.paging.page}>
      <div className="listing wrap">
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
          <Filter
            name="indication"
            label={t("catalogue.indication")}
            options={indications}
            value={filters.indication}
          />
          <Filter name="form" label={t("catalogue.form")} options={forms} value={filters.form} />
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
            {t("catalogue.count", { count: loaded.total })}
          </span>
          <span id="reset" data-filtered>
            {(isLacking || Object.values(filters).some(Boolean)) && (
              <a href={address}>{t(isLacking ? "catalogue.showAll" : "catalogue.reset")}</a>
            )}
          </span>
        </p>
        <div id="results" className="results" data-filtered>
          {products.length > 0 ? <ProductGrid products={products} leading /> : <p className="empty">{nothingFound}</p>}
          <Pager {...loaded.paging} query={filters} />
        </div>
      </div>
    </CodePage>
  );
}
