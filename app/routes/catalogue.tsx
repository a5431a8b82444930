import { Form, useLoaderData, useSubmit } from "react-router";
import { lookUp, own } from "../../worker/domain/collections.ts";
import { matcher } from "../../worker/domain/folding.ts";
import { LIMITS } from "../../worker/domain/limits.ts";
import { productCard } from "../../worker/domain/view/cards.ts";
import type { Core, Named } from "../../worker/domain/view/core.ts";
import type { ProductView } from "../../worker/domain/view/products.ts";
import { ProductGrid } from "../features/catalogue/product-grid.tsx";
import { CodePage } from "../features/sections/code-page.tsx";
import { wordsFor } from "../i18n/messages.server.ts";
import { fill, useWords } from "../i18n/words.ts";
import { storedPage } from "../routing/editorial.server.ts";
import { load } from "../routing/handlers.server.ts";
import { useHref } from "../routing/site.ts";
import { useFollowing } from "../ui/use-following.ts";

function searchedText(core: Core, { name, header, composition, packs }: ProductView): string {
  const ingredients = lookUp(
    core.ingredients,
    composition.map(({ ingredient }) => ingredient),
  );
  return [
    name,
    header,
    ...ingredients.flatMap((one) => [one.name, one.latinName]),
    ...packs.map((pack) => pack.articleNumber),
  ].join(" ");
}

export const loader = load(async (request) => {
  const { services, locale, query } = request;
  const core = await services.site.core();
  const words = wordsFor(locale, "catalogue", "buying", "search");
  // After a change of language, the address may name a category that this market lacks.
  const offered = (name: string, among: Record<string, Named>) => own(among, query.get(name) ?? "")?.id ?? "";
  const filters = {
    indication: offered("indication", core.indications),
    form: offered("form", core.forms),
    q: query.get("q") ?? "",
  };
  const isTooLong = filters.q.length > LIMITS.searchLength;
  const matches = matcher(isTooLong ? "" : filters.q);

  const remedies = Object.values(core.products).filter(({ status }) => status !== "goods");
  const chosen = remedies.filter(
    (remedy) =>
      (!filters.indication || remedy.indications.includes(filters.indication)) &&
      (!filters.form || remedy.form === filters.form) &&
      (!filters.q || matches(searchedText(core, remedy))),
  );
  return {
    words: { catalogue: words.catalogue, buying: words.buying },
    page: storedPage(request, core, words.catalogue.title),
    filters: { ...filters, q: filters.q.slice(0, LIMITS.searchLength) },
    indications: Object.values(core.indications),
    forms: Object.values(core.forms).filter(({ id }) => remedies.some(({ form }) => form === id)),
    products: isTooLong ? [] : chosen.map((remedy) => productCard(core, remedy)),
    nothingFound: isTooLong ? words.search.tooLong : remedies.length > 0 ? words.catalogue.none : words.catalogue.empty,
  };
});

function Filter({ name, label, options, value }: { name: string; label: string; options: Named[]; value: string }) {
  const { all } = useWords("catalogue");
  const following = useFollowing(value);
  if (options.length === 0) return null;
  return (
    <label className="field">
      {label}
      <select name={name} defaultValue={value} ref={following}>
        <option value="">{all}</option>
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
  const { page, filters, indications, forms, products, nothingFound } = useLoaderData<typeof loader>();
  const words = useWords("catalogue");
  const address = useHref()("arzneimittel");
  const submit = useSubmit();
  const apply = (form: HTMLFormElement) => {
    const chosen = [...new FormData(form)].filter((entry): entry is [string, string] => entry[1] !== "");
    void submit(new URLSearchParams(chosen), { action: address, preventScrollReset: true });
  };

  return (
    <CodePage page={page}>
      <div className="listing wrap">
        <Form
          action={address}
          className="filters"
          role="search"
          aria-label={words.filters}
          onChange={({ target, currentTarget }) => target instanceof HTMLSelectElement && apply(currentTarget)}
          onSubmit={(event) => {
            event.preventDefault();
            apply(event.currentTarget);
          }}
        >
          <Filter name="indication" label={words.indication} options={indications} value={filters.indication} />
          <Filter name="form" label={words.form} options={forms} value={filters.form} />
          <label className="field">
            {words.text}
            <input ref={useFollowing(filters.q)} type="search" name="q" defaultValue={filters.q} maxLength={200} />
          </label>
          <button className="button">{words.apply}</button>
        </Form>
        <p className="result-count">
          <span role="status">{fill(words.count, { count: products.length })}</span>
          {Object.values(filters).some(Boolean) && <a href={address}>{words.reset}</a>}
        </p>
        {products.length > 0 ? <ProductGrid products={products} leading /> : <p className="empty">{nothingFound}</p>}
      </div>
    </CodePage>
  );
}
