import { load } from "offizin/server";
import { AnyLink, EditableItem, Field, PageLink, Pager, Prose, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { LibraryPage } from "../services/library.ts";
import { BookCover } from "../ui/book-cover.tsx";
import { AreaTitle } from "../ui/parts.tsx";

const LINKS = { type: "information", list: "link" } as const;

export const loader = load(async ({ context, query }) => {
  const page = await LibraryPage.of(context, query, LINKS);
  const [books, links] = await Promise.all([page.cards({ type: "book" }), page.stories(LINKS)]);
  return { books, links, paging: page.paging };
});

export default function Books() {
  const t = useT();
  const { books, links, paging } = useLoaderData<typeof loader>();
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
                  <EditableItem type="information" id={id} isInList>
                    <Field name={["title", "link", "body"]}>
                      <Prose {...body} />
                    </Field>
                  </EditableItem>
                </div>
              </li>
            ))}
          </ul>
        </section>
      )}
      <Pager {...paging} />
    </>
  );
}
