import { AnyLink, useFollowing, useT } from "offizin/ui";
import { Form } from "react-router";

export function PlaceSearch({ action, q }: { action: string; q: string }) {
  const t = useT();
  return (
    <Form action={action} role="search" className="stack">
      <div className="place-search">
        <input
          ref={useFollowing(q)}
          type="search"
          name="q"
          aria-label={t("places.label")}
          placeholder={t("places.label")}
          defaultValue={q}
          maxLength={200}
          autoComplete="postal-code"
        />
        <button className="button">{t("places.submit")}</button>
      </div>
      <p className="needs-script">
        <button type="button" className="link" data-locate={t("places.notLocated")}>
          {t("places.locate")}
        </button>{" "}
        <span className="problem" role="alert" dangerouslySetInnerHTML={{ __html: "" }} />
      </p>
    </Form>
  );
}

/** A postal code's middle is all that is known, so a short distance is not told exactly. */
export function Distance({ of }: { of: number | undefined }) {
  const t = useT();
  return of !== undefined && (of < 2 ? t("places.close") : t("places.distance", { kilometres: Math.round(of) }));
}

/** GeoNames' licence asks for this. */
export function PlacesCredit({ origin }: { origin: { isFictional: number } | undefined }) {
  const t = useT();
  if (!origin) return null;
  if (origin.isFictional) return <p className="small">{t("places.fictional")}</p>;
  return (
    <p className="small">
      {t("places.credit")} <AnyLink href="https://www.geonames.org/">GeoNames</AnyLink>,{" "}
      <AnyLink href="https://creativecommons.org/licenses/by/4.0/">CC BY 4.0</AnyLink>
    </p>
  );
}
