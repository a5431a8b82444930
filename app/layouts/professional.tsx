import { type LoaderFunctionArgs, NavLink, Outlet, useLoaderData } from "react-router";
import { areaMenu } from "#domain/addresses/menus.ts";
import { messagesFor } from "#messages/index.ts";
import { pageContext } from "#worker/edge/context.ts";
import { useT } from "../routing/messages.tsx";
import "#app/features/professional/professional.css";

export function loader({ context }: LoaderFunctionArgs) {
  const { viewer, locale } = context.get(pageContext);
  return { messages: messagesFor(locale, "area"), menu: areaMenu(viewer, locale) };
}

export default function Area() {
  const t = useT();
  const { menu } = useLoaderData<typeof loader>();
  return (
    <div className="area wrap">
      <nav className="screen-only" aria-label={t("area.title")}>
        <p className="eyebrow">{t("area.title")}</p>
        {menu.map(({ group, links }) => (
          <ul key={group}>
            {links.map(({ href, label }) => (
              <li key={href}>
                <NavLink to={href} prefetch="intent">
                  {t(label)}
                </NavLink>
              </li>
            ))}
          </ul>
        ))}
      </nav>
      <div className="area-page">
        <Outlet />
      </div>
    </div>
  );
}
