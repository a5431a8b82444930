import { Fragment } from "react";
import { NavLink, Outlet, type LoaderFunctionArgs, type ShouldRevalidateFunction } from "react-router";
import { inLocale } from "#domain/addresses/paths.ts";
import { languageOf } from "#domain/locales.ts";
import { STAFF_LANGUAGES, staffLanguageOf } from "#domain/messages.ts";
import { staffMessagesFor } from "#messages/index.ts";
import { pageContext } from "#worker/edge/context.ts";
import { LogoutButton } from "../features/accounts/logout-button.tsx";
import { ReleasePicker } from "../features/releases/picker.tsx";
import { Loading } from "../features/shell/floating.tsx";
import { Wordmark } from "../features/shell/header.tsx";
import { Main } from "../features/shell/main.tsx";
import { useT } from "../routing/messages.tsx";
import { usePathTo, useRootData } from "../routing/root-data.ts";
import { Icon } from "../ui/icons.tsx";
import { PageLink } from "../ui/link.tsx";
import "#app/features/editing/editing.css";
import "#app/features/back-office/back-office.css";
import "#app/features/back-office/table.css";
import "#app/features/back-office/item-form/item-form.css";

export function loader({ context }: LoaderFunctionArgs) {
  const { locale } = context.get(pageContext);
  return { messages: staffMessagesFor(locale, "form", "problems", "office", "fields", "errors") };
}

/** The messages are the same on every screen of a locale. */
export const shouldRevalidate: ShouldRevalidateFunction = ({ currentParams, nextParams }) =>
  currentParams.locale !== nextParams.locale;

const LANGUAGE_NAMES = { de: "Deutsch", en: "English", it: "Italiano" };

/** The same screen in the back office's other languages, as far as the viewer has a locale for them. */
function Languages() {
  const { switcher, path, locale: own } = useRootData();
  return STAFF_LANGUAGES.filter((language) => language !== staffLanguageOf(own)).map((language) => {
    const other = switcher.find(({ locale }) => languageOf(locale) === language);
    return (
      other && (
        <a key={language} href={inLocale(other.locale, path)} lang={language}>
          {LANGUAGE_NAMES[language]}
        </a>
      )
    );
  });
}

function Menu() {
  const t = useT();
  const hrefOf = usePathTo();
  const { staff } = useRootData();
  return (
    <nav id="office-menu" className="office-menu" popover="auto" aria-label={t("office.layout.backOffice")}>
      <NavLink to={hrefOf("office/start")}>{t("office.layout.start")}</NavLink>
      {staff?.menu.map(({ group, links }) => (
        <Fragment key={group}>
          {" "}
          {group !== "releases" && <p className="eyebrow">{t(`menu.${group}`)}</p>}
          {links.map((link) => (
            <NavLink key={link.href} to={link.href} prefetch="intent">
              {t(link.label)}
            </NavLink>
          ))}
        </Fragment>
      ))}
      <p className="eyebrow">{staff?.name}</p>
      <NavLink to={hrefOf("office/account")}>{t("office.common.myAccount")}</NavLink>
      <Languages />
      <LogoutButton className="link" />
    </nav>
  );
}

export default function Office() {
  const t = useT();

  return (
    <div className="office" lang={staffLanguageOf(useRootData().locale)}>
      <a className="skip" href="#content">
        {t("shell.skip")}
      </a>
      <header className="office-top dark screen-only">
        <button
          type="button"
          className="icon-button narrow-only"
          popoverTarget="office-menu"
          aria-label={t("shell.menu")}
        >
          <Icon name="menu" />
        </button>
        <Wordmark />
        <ReleasePicker />
        <PageLink to="home">{t("office.layout.viewSite")}</PageLink>
      </header>
      <Menu />
      <Main>
        <Outlet />
      </Main>
      <Loading />
    </div>
  );
}
