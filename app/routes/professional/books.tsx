import { useLoaderData } from "react-router";
import { storyCard } from "../../../worker/domain/view/stories.ts";
import { BookCover } from "../../features/professional/book-cover.tsx";
import { AreaTitle } from "../../features/professional/parts.tsx";
import { useWords } from "../../i18n/words.ts";
import { load } from "../../routing/handlers.server.ts";
import { AnyLink, PageLink } from "../../ui/link.tsx";
import { Prose } from "../../ui/prose.tsx";

export const loader = load(async ({ services }) => {
  const { books, information } = await services.site.library();
  return { books: books.map(storyCard), links: information.filter(({ kind }) => kind === "link") };
});

export default function Books() {
  const { books, links } = useLoaderData<typeof loader>();
  const words = useWords("area");
  return (
    <>
      <AreaTitle title={words.booksAndLinks} isEmpty={books.length + links.length === 0} />
      <ul className="shelf">
        {books.map((book) => (
          <li key={book.id} className="card">
            <BookCover image={book.image} />
            <h2 lang={book.lang}>
              <PageLink to={`book-detail/${book.id}`} className="covers">
                {book.title}
              </PageLink>
            </h2>
            <p className="small">{book.author}</p>
          </li>
        ))}
      </ul>
      {links.length > 0 && (
        <section>
          <h2 className="ruled">{words.links}</h2>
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
