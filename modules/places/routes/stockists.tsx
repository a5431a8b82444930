import { LIMITS, respell } from "offizin";
import { load, messagesFor } from "offizin/server";
import { AnyLink, Sheet, usePathTo, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { findStockists } from "../services/stockists.ts";
import { Distance, PlaceSearch, PlacesCredit } from "../ui/place-search.tsx";

export const loader = load(async ({ context, locale, query }) => {
  const q = (query.get("q") ?? "").trim().slice(0, LIMITS.searchLength);
  return { messages: messagesFor(locale, "places"), q, ...respell(await findStockists(context, q), locale) };
});

export default function Stockists() {
  const t = useT();
  const { q, origin, stockists } = useLoaderData<typeof loader>();
  return (
    <Sheet title={t("shell.stockists")} lead={t("places.stockistsLead")}>
      <PlaceSearch action={usePathTo()("stockists")} q={q} />
      <p role="status">
        {stockists.length > 0
          ? origin && t("places.near", { place: origin.name })
          : q && t("places.noStockist", { query: origin?.name ?? q })}
      </p>
      <ul className="rows">
        {stockists.map(({ name, street, postalCode, place, phone, website, distance }, index) => (
          <li key={index}>
            <div>
              <p className="eyebrow">
                <Distance of={distance} />
              </p>
              <h2>{website ? <AnyLink href={website}>{name}</AnyLink> : name}</h2>
              <p>{[street, `${postalCode} ${place}`].filter(Boolean).join(" · ")}</p>
            </div>
            {phone && <a href={`tel:${phone.replace(/[^+\d]/g, "")}`}>{phone}</a>}
          </li>
        ))}
      </ul>
      <PlacesCredit origin={origin} />
    </Sheet>
  );
}
