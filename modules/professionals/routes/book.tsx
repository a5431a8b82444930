import { load } from "offizin/server";
import { AnyLink, EditableItem, Field, Prose, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { readStory } from "../services/library.ts";
import { BookCover } from "../ui/book-cover.tsx";
import { AreaTitle } from "../ui/parts.tsx";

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
        <EditableItem type="book" id={book.id}>
          <Field name={["title", "teaser"]}>
            <AreaTitle title={book.title} lead={book.teaser} />
          </Field>
          <Field name={["author", "publisher", "date", "isbn"]}>
            <p className="small">{imprint.filter(Boolean).join(" · ")}</p>
          </Field>
          <Field name="body">
            <Prose {...book.body} />
          </Field>
        </EditableItem>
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
