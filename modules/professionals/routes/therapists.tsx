import { countriesFor, LIMITS, pageNumber, professionLabel, respell } from "offizin";
import { load, messagesFor } from "offizin/server";
import { Pager, Sheet, usePathTo, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { Distance, PlacesCredit, PlaceSearch } from "#modules/places/components.ts";
import { findTherapists } from "../services/therapists.ts";

export const loader = load(async ({ context, locale, query, t }) => {
  const q = (query.get("q") ?? "").trim().slice(0, LIMITS.searchLength);
  const page = pageNumber(query.get("page"));
  const { therapists: found, hasMore, origin } = await findTherapists(context, q, page);
  const nameOf = (country: string) => countriesFor(locale).find(({ id }) => id === country)?.name ?? "";
  const therapists = found.map((one) => ({
    ...one,
    profession: professionLabel(one.profession, t),
    country: nameOf(one.country),
  }));
  return {
    messages: messagesFor(locale, "therapists", "places"),
    origin,
    q,
    page,
    hasMore,
    therapists: respell(therapists, locale),
  };
});

export default function Therapists() {
  const t = useT();
  const { q, origin, page, hasMore, therapists } = useLoaderData<typeof loader>();
  return (
    <Sheet title={t("therapists.title")} lead={t("therapists.text")}>
      <PlaceSearch action={usePathTo()("therapists")} q={q} />
      <p role="status">
        {origin
          ? t("places.near", { place: origin.name })
          : q && therapists.length === 0 && t("therapists.none", { query: q })}
      </p>
      <ul className="rows">
        {therapists.map(({ name, profession, company, street, place, country, phone, distance }) => (
          <li key={name + street}>
            <div>
              <p className="eyebrow">
                {profession}
                {distance !== undefined && " · "}
                <Distance of={distance} />
              </p>
              <h2>{name}</h2>
              <p>{[company, street, place, country].filter(Boolean).join(" · ")}</p>
            </div>
            {phone && <a href={`tel:${phone.replace(/[^+\d]/g, "")}`}>{phone}</a>}
          </li>
        ))}
      </ul>
      <Pager page={page} hasMore={hasMore} query={{ q }} />
      <PlacesCredit origin={origin} />
    </Sheet>
  );
}
