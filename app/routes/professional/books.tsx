import { useLoaderData } from "react-router";
import { BookCover } from "#app/features/professional/book-cover.tsx";
import { AreaTitle } from "#app/features/professional/parts.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { AnyLink, PageLink } from "#app/ui/link.tsx";
import { Prose } from "#app/ui/prose.tsx";
import { storyCard } from "#domain/view/stories.ts";
import { readLibrary } from "#worker/services/site.ts";

export const loader = load(async ({ context }) => {
  const { books, information } = await readLibrary(context);
  return { books: books.map(storyCard), links: information.filter(({ kind }) => kind === "link") };
});

export default function Books() {
  const t = useT();
  const { books, links } = useLoaderData<typeof loader>();
  return (
    <>
      <AreaTitle title={t("area.booksAndLinks")} isEmpty={books.length + links.length === 0} />
      <ul className="book-list">
        {books.map((book) => (
          <li key={book.id} className="card">
            <BookCover image={book.image} />
            <h2 lang={book.lang}>
              <PageLink to="professional/book" params={{ id: book.id }} className="covers">
                {book.title}
              </PageLink>
            </h2>
            <p className="small">{book.author}</p>
          </li>
        ))}
      </ul>
      {links.length > 0 && (
        <section>
          <h2 className="ruled">{t("area.links")}</h2>
          <ul className="rows">
            {links.map(({ id, title, link, body }) => (
              <li key={id} id={id}>
                <div>
                  <h3>
                    <AnyLink href={link}>{title}</AnyLink>
                  </h3>
                  <Prose {...body} />
                </div>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
