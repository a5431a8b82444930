import { useLoaderData } from "react-router";
import { EditableItem, Field } from "#app/features/editing/controls.tsx";
import { BookCover } from "#app/features/professional/book-cover.tsx";
import { AreaTitle } from "#app/features/professional/parts.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { AnyLink, PageLink } from "#app/ui/link.tsx";
import { Pager } from "#app/ui/pager.tsx";
import { Prose } from "#app/ui/prose.tsx";
import { LibraryPage } from "#worker/services/library.ts";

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
                  <EditableItem type="information" id={id}>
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
