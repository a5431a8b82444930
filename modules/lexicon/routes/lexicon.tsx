import { CodePage } from "offizin/page";
import { load, messagesFor, readSite, storedPage } from "offizin/server";
import { useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { Plates } from "#modules/catalogue/components.ts";

export const loader = load(async (request) => {
  const site = await readSite(request.context);
  const messages = messagesFor(request.locale, "lexicon", "buying");
  const kinds = (["plant", "mineral"] as const).map((kind) => ({
    kind,
    ingredients: Object.values(site.ingredients).filter((one) => one.kind === kind),
  }));
  return {
    messages,
    page: await storedPage(request, site, request.t("lexicon.title")),
    kinds: kinds.filter(({ ingredients }) => ingredients.length > 0),
  };
});

export default function Lexicon() {
  const t = useT();
  const { page, kinds } = useLoaderData<typeof loader>();
  return (
    <CodePage page={page}>
      <div className="listing wrap">
        {kinds.length === 0 && <p className="empty">{t("lexicon.empty")}</p>}
        {kinds.map(({ kind, ingredients }) => (
          <section key={kind}>
            <h2 className="ruled">
              {t(`lexicon.${kind}`)} <span>{ingredients.length}</span>
            </h2>
            <Plates ingredients={ingredients} />
          </section>
        ))}
      </div>
    </CodePage>
  );
}
