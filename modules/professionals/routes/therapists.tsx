import { countriesFor, LIMITS, pageNumber, professionLabel, respell } from "offizin";
import { load, messagesFor } from "offizin/server";
import { Pager, Sheet, useFollowing, usePathTo, useT } from "offizin/ui";
import { Form, useLoaderData } from "react-router";
import { findTherapists } from "../services/therapists.ts";

export const loader = load(async ({ context, locale, query, t }) => {
  const q = (query.get("q") ?? "").trim().slice(0, LIMITS.searchLength);
  const page = pageNumber(query.get("page"));
  const { therapists: found, hasMore } = await findTherapists(context, q, page);
  const nameOf = (country: string) => countriesFor(locale).find(({ id }) => id === country)?.name ?? "";
  const therapists = found.map((one) => ({
    ...one,
    profession: professionLabel(one.profession, t),
    country: nameOf(one.country),
  }));
  return { messages: messagesFor(locale, "therapists"), q, page, hasMore, therapists: respell(therapists, locale) };
});

export default function Therapists() {
  const t = useT();
  const { q, page, hasMore, therapists } = useLoaderData<typeof loader>();
  return (
    <Sheet title={t("therapists.title")} lead={t("therapists.text")}>
      <Form action={usePathTo()("therapists")} role="search" className="search-field">
        <input
          ref={useFollowing(q)}
          type="search"
          name="q"
          aria-label={t("therapists.label")}
          placeholder={t("therapists.label")}
          defaultValue={q}
          maxLength={200}
          autoComplete="postal-code"
        />
        <button className="button">{t("therapists.submit")}</button>
      </Form>
      <p role="status">{q && therapists.length === 0 && t("therapists.none", { query: q })}</p>
      <ul className="rows">
        {therapists.map(({ name, profession, company, street, place, country, phone }) => (
          <li key={name + street}>
            <div>
              <p className="eyebrow">{profession}</p>
              <h2>{name}</h2>
              <p>{[company, street, place, country].filter(Boolean).join(" · ")}</p>
            </div>
            {phone && <a href={`tel:${phone.replace(/[^+\d]/g, "")}`}>{phone}</a>}
          </li>
        ))}
      </ul>
      <Pager page={page} hasMore={hasMore} query={{ q }} />
    </Sheet>
  );
}
