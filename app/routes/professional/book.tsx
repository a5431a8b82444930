import { useLoaderData } from "react-router";
import { BookCover } from "#app/features/professional/book-cover.tsx";
import { AreaTitle } from "#app/features/professional/parts.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { AnyLink } from "#app/ui/link.tsx";
import { Prose } from "#app/ui/prose.tsx";
import { readStory } from "#worker/services/library.ts";

export const loader = load(async ({ context, id }) => ({
  book: await readStory(context, "book", id),
}));

export default function Book() {
  const t = useT();
  const { book } = useLoaderData<typeof loader>();
  const imprint = [
    book.author,
    book.publisher && `${t("area.publisher")}: ${book.publisher}`,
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
              {t("area.getBook")}
            </AnyLink>
          </p>
        )}
      </div>
    </article>
  );
}
