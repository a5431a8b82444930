import { Form, useLoaderData } from "react-router";
import { own } from "../../worker/domain/collections.ts";
import { LIMITS } from "../../worker/domain/limits.ts";
import { wordsFor } from "../i18n/messages.server.ts";
import { fill, useWords } from "../i18n/words.ts";
import { load } from "../routing/handlers.server.ts";
import { useHref } from "../routing/site.ts";
import { Sheet } from "../ui/sheet.tsx";
import { useFollowing } from "../ui/use-following.ts";

export const loader = load(async ({ services, locale, query }) => {
  const q = (query.get("q") ?? "").trim().slice(0, LIMITS.searchLength);
  const { form, ...words } = wordsFor(locale, "therapists", "form");
  const found = await services.profile.findTherapists(q);
  return { words, q, therapists: found.map((one) => ({ ...one, profession: own(form, one.profession) ?? "" })) };
});

export default function Therapists() {
  const { q, therapists } = useLoaderData<typeof loader>();
  const words = useWords("therapists");
  return (
    <Sheet title={words.title} lead={words.text}>
      <Form action={useHref()("therapeutensuche")} role="search" className="search-field">
        <input
          ref={useFollowing(q)}
          type="search"
          name="q"
          aria-label={words.label}
          placeholder={words.label}
          defaultValue={q}
          maxLength={200}
          autoComplete="postal-code"
        />
        <button className="button">{words.submit}</button>
      </Form>
      <p role="status">{q && therapists.length === 0 && fill(words.none, { query: q })}</p>
      <ul className="rows">
        {therapists.map(({ name, profession, company, street, place, phone }) => (
          <li key={name + street}>
            <div>
              <p className="eyebrow">{profession}</p>
              <h2>{name}</h2>
              <p>{[company, street, place].filter(Boolean).join(" · ")}</p>
            </div>
            {phone && <a href={`tel:${phone.replace(/[^+\d]/g, "")}`}>{phone}</a>}
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
