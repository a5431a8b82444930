import { initialOf, own } from "offizin";
import { CodePage } from "offizin/page";
import { load, messagesFor, readSite, storedPage } from "offizin/server";
import { PageLink, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { Notices, splitNotices } from "../ui/notices.tsx";
import { WarningMark } from "../ui/warning-mark.tsx";

const ALPHABET = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ");

export const loader = load(async (request) => {
  const site = await readSite(request.context);
  const messages = messagesFor(request.locale, "catalogue", "buying");
  const products = Object.values(site.products).map(({ id, slug, name, header, lang, form, notices, hasWarning }) => ({
    hasWarning,
    id,
    slug,
    name,
    notices,
    about: header || (own(site.forms, form)?.name ?? ""),
    lang: header ? lang : undefined,
  }));
  return {
    messages,
    page: await storedPage(request, site, request.t("catalogue.indexTitle")),
    letters: [...Map.groupBy(products, ({ name }) => initialOf(name))],
  };
});

export default function ProductIndex() {
  const t = useT();
  const { page, letters } = useLoaderData<typeof loader>();
  const { shared, ownOf } = splitNotices(letters.flatMap(([, products]) => products));

  return (
    <CodePage page={page}>
      <div className="listing wrap">
        <nav className="alphabet" aria-label={t("catalogue.letters")}>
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
        {letters.length === 0 && <p className="empty">{t("catalogue.empty")}</p>}
        {letters.map(([letter, products]) => (
          <section key={letter} className="letter">
            <h2 id={letter}>{letter}</h2>
            <ul>
              {products.map((product) => (
                <li key={product.id} className="card">
                  <PageLink to="product" params={{ id: product.slug }} className="covers">
                    {product.name}
                  </PageLink>
                  <WarningMark of={product} />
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
