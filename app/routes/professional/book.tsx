import { useLoaderData } from "react-router";
import { found } from "../../../worker/domain/refusal.ts";
import { BookCover } from "../../features/professional/book-cover.tsx";
import { AreaTitle } from "../../features/professional/parts.tsx";
import { useWords } from "../../i18n/words.ts";
import { load } from "../../routing/handlers.server.ts";
import { AnyLink } from "../../ui/link.tsx";
import { Prose } from "../../ui/prose.tsx";

export const loader = load(async ({ services, id }) => ({
  book: found((await services.site.library()).books.find((book) => book.id === id)),
}));

export default function Book() {
  const { book } = useLoaderData<typeof loader>();
  const words = useWords("area");
  const imprint = [
    book.author,
    book.publisher && `${words.publisher}: ${book.publisher}`,
    book.date.slice(0, 4),
    book.isbn && `ISBN ${book.isbn}`,
  ];
  return (
    <article className="book">
      <BookCover image={book.image} />
      <div className="stack">
        <AreaTitle title={book.title} lead={book.teaser} />
        <p className="small">{imprint.filter(Boolean).join(" · ")}</p>
        <Prose {...book.body} />
        {book.link && (
          <p>
            <AnyLink href={book.link} className="button">
              {words.getBook}
            </AnyLink>
          </p>
        )}
      </div>
    </article>
  );
}
