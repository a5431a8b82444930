import { messagesFor, pageContext } from "offizin/server";
import { useT } from "offizin/ui";
import { linksInGroup } from "offizin/view";
import { type LoaderFunctionArgs, NavLink, Outlet, useLoaderData } from "react-router";
import "./professional.css";

export function loader({ context }: LoaderFunctionArgs) {
  const { viewer, locale } = context.get(pageContext);
  // A guest is offered all of it, and is asked for their name where it is needed.
  const member = { ...viewer, professional: viewer.professional && { ...viewer.professional, isGuest: false } };
  const menu = ["library", "own"].map((group) => ({ group, links: linksInGroup(group, member, locale) }));
  return { messages: messagesFor(locale, "area"), menu: menu.filter(({ links }) => links.length > 0) };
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
