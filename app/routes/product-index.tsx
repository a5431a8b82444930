import { useLoaderData } from "react-router";
import { own } from "../../worker/domain/collections.ts";
import { initialOf } from "../../worker/domain/folding.ts";
import { Notices, splitNotices } from "../features/catalogue/notices.tsx";
import { CodePage } from "../features/sections/code-page.tsx";
import { wordsFor } from "../i18n/messages.server.ts";
import { useWords } from "../i18n/words.ts";
import { storedPage } from "../routing/editorial.server.ts";
import { load } from "../routing/handlers.server.ts";
import { PageLink } from "../ui/link.tsx";

const ALPHABET = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ");

export const loader = load(async (request) => {
  const core = await request.services.site.core();
  const words = wordsFor(request.locale, "catalogue", "buying");
  const products = Object.values(core.products).map(({ id, name, header, lang, form, notices }) => ({
    id,
    name,
    notices,
    about: header || (own(core.forms, form)?.name ?? ""),
    lang: header ? lang : undefined,
  }));
  return {
    words,
    page: storedPage(request, core, words.catalogue.indexTitle),
    letters: [...Map.groupBy(products, ({ name }) => initialOf(name))],
  };
});

export default function ProductIndex() {
  const { page, letters } = useLoaderData<typeof loader>();
  const words = useWords("catalogue");
  const { shared, ownOf } = splitNotices(letters.flatMap(([, products]) => products));

  return (
    <CodePage page={page}>
      <div className="listing wrap">
        <nav className="alphabet" aria-label={words.letters}>
          {ALPHABET.map((letter) =>
            letters.some(([used]) => used === letter) ? (
              <a key={letter} href={`#${letter}`}>
                {letter}
              </a>
            ) : (
              <span key={letter} aria-hidden="true">
                ·
              </span>
            ),
          )}
        </nav>
        {letters.length === 0 && <p className="empty">{words.empty}</p>}
        {letters.map(([letter, products]) => (
          <section key={letter} className="letter">
            <h2 id={letter}>{letter}</h2>
            <ul>
              {products.map((product) => (
                <li key={product.id} className="card">
                  <PageLink to={`produkt-detail/${product.id}`} className="covers">
                    {product.name}
                  </PageLink>
                  <span lang={product.lang}>{product.about}</span>
                  {ownOf(product).map((notice) => (
                    <span key={notice} className="small">
                      {notice}
                    </span>
                  ))}
                </li>
              ))}
            </ul>
          </section>
        ))}
        <Notices of={shared} />
      </div>
    </CodePage>
  );
}
