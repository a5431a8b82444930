import { useT } from "#app/routing/messages.tsx";
import { unique } from "#domain/collections.ts";
import { MARKETS, type Market, localesOf } from "#domain/locales.ts";
import { MARKET_NAMES } from "#domain/markets/names.ts";
import { SITE_ROLES, marketRole, reviewerRole } from "#domain/permissions.ts";
import { MARKET_ROLE_NAMES, roleName } from "#domain/role-names.ts";
import { ActiveFirst } from "../back-office/inactive.tsx";

const COLUMNS = [
  {
    name: "office.roles.reviewer" as const,
    rolesIn: (market: Market) => unique(localesOf([market]).map(reviewerRole)),
  },
  ...Object.entries(MARKET_ROLE_NAMES).map(([kind, name]) => ({
    name,
    rolesIn: (market: Market) => [marketRole(kind, market)],
  })),
];

/** A form's field `roles`: those for the whole site, and a table of the others by market. */
export function RoleTable({ held }: { held: string[] }) {
  const t = useT();
  const box = (role: string) => ({ type: "checkbox", name: "roles", value: role, defaultChecked: held.includes(role) });
  const isHeldIn = (market: Market) =>
    COLUMNS.some(({ rolesIn }) => rolesIn(market).some((role) => held.includes(role)));
  return (
    <fieldset className="field radios">
      <legend>{t("office.common.roles")}</legend>
      {SITE_ROLES.map((role) => (
        <label key={role} className="check">
          <input {...box(role)} /> {t(roleName(role))}
        </label>
      ))}
      <ActiveFirst of={MARKETS} idOf={(market) => (isHeldIn(market) ? "" : market)}>
        {(markets) => (
          <div className="scrolls">
            <table className="table">
              <thead>
                <tr>
                  <th scope="col">{t("fields.market")}</th>
                  {COLUMNS.map(({ name }) => (
                    <th key={name} scope="col">
                      {t(name)}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {markets.map((market) => (
                  <tr key={market}>
                    <th scope="row">{t(MARKET_NAMES[market])}</th>
                    {COLUMNS.map(({ name, rolesIn }) => (
                      <td key={name}>
                        {rolesIn(market).map((role) => (
                          <input key={role} {...box(role)} aria-label={t(roleName(role))} />
                        ))}
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
      </ActiveFirst>
    </fieldset>
  );
}
