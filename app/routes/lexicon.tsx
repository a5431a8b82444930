import { useLoaderData } from "react-router";
import { Plates } from "../features/lexicon/plates.tsx";
import { CodePage } from "../features/sections/code-page.tsx";
import { wordsFor } from "../i18n/messages.server.ts";
import { useWords } from "../i18n/words.ts";
import { storedPage } from "../routing/editorial.server.ts";
import { load } from "../routing/handlers.server.ts";

export const loader = load(async (request) => {
  const core = await request.services.site.core();
  const words = wordsFor(request.locale, "lexicon", "buying");
  const kinds = (["plant", "mineral"] as const).map((kind) => ({
    kind,
    ingredients: Object.values(core.ingredients).filter((one) => one.kind === kind),
  }));
  return {
    words,
    page: storedPage(request, core, words.lexicon.title),
    kinds: kinds.filter(({ ingredients }) => ingredients.length > 0),
  };
});

export default function Lexicon() {
  const { page, kinds } = useLoaderData<typeof loader>();
  const words = useWords("lexicon");
  return (
    <CodePage page={page}>
      <div className="listing wrap">
        {kinds.length === 0 && <p className="empty">{words.empty}</p>}
        {kinds.map(({ kind, ingredients }) => (
          <section key={kind}>
            <h2 className="ruled">
              {words[kind]} <span>{ingredients.length}</span>
            </h2>
            <Plates ingredients={ingredients} />
          </section>
        ))}
      </div>
    </CodePage>
  );
}
