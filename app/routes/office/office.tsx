import { Fragment } from "react";
import { NavLink, Outlet, type LoaderFunctionArgs } from "react-router";
import { languageTag } from "../../../worker/domain/locales.ts";
import { pageContext } from "../../../worker/edge/context.ts";
import { LogoutButton } from "../../features/accounts/logout-button.tsx";
import { useDropdowns } from "../../features/shell/dropdowns.ts";
import { Loading } from "../../features/shell/floating.tsx";
import { Wordmark } from "../../features/shell/header.tsx";
import { Main } from "../../features/shell/main.tsx";
import { wordsFor } from "../../i18n/messages.server.ts";
import { useSay } from "../../i18n/say.ts";
import { useWords } from "../../i18n/words.ts";
import { useHref, useSite } from "../../routing/site.ts";
import { Icon } from "../../ui/icons.tsx";
import { PageLink } from "../../ui/link.tsx";
import "../../ui/styles/editing.css";
import "../../ui/styles/office.css";

export function loader({ context }: LoaderFunctionArgs) {
  const { locale } = context.get(pageContext);
  return { words: wordsFor(locale.startsWith("de") ? "de-DE" : "en-EN", "form", "problems") };
}

function Menu() {
  const say = useSay();
  const href = useHref();
  const { staff, switcher, path } = useSite();
  const other = switcher.find(({ locale }) => locale.startsWith(say.language === "de" ? "en" : "de"));
  return (
    <nav id="office-menu" className="office-menu" popover="auto" aria-label={say("Verwaltung", "Back office")}>
      <NavLink to={href("office")}>{say("Start", "Start")}</NavLink>
      {staff?.menu.map(({ label, links }) => (
        <Fragment key={label.en}>
          <p className="eyebrow">{say(label)}</p>
          {links.map((link) => (
            <NavLink key={link.path} to={href(link.path)} prefetch="intent">
              {say(link.label)}
            </NavLink>
          ))}
        </Fragment>
      ))}
      <p className="eyebrow">{staff?.name}</p>
      <NavLink to={href("account")}>{say("Mein Konto", "My account")}</NavLink>
      {other && (
        <a href={`/${other.locale}/${path}`} lang={languageTag(other.locale)}>
          {say("English", "Deutsch")}
        </a>
      )}
      <LogoutButton className="link" />
    </nav>
  );
}

export default function Office() {
  const say = useSay();
  const words = useWords("shell");
  useDropdowns();
  return (
    <div className="office" lang={say.language}>
      <a className="skip" href="#content">
        {words.skip}
      </a>
      <header className="office-top dark screen-only">
        <button type="button" className="icon-button narrow-only" popoverTarget="office-menu" aria-label={words.menu}>
          <Icon name="menu" />
        </button>
        <Wordmark />
        <PageLink to="">{say("Zur Website", "View the site")}</PageLink>
      </header>
      <Menu />
      <Main>
        <Outlet />
      </Main>
      <Loading />
    </div>
  );
}
