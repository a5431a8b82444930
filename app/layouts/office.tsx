import { useState } from "react";
import { NavLink, Outlet, useLocation, type LoaderFunctionArgs, type ShouldRevalidateFunction } from "react-router";
import type { MenuSection } from "#domain/addresses/menus.ts";
import { inLocale } from "#domain/addresses/paths.ts";
import { languageOf } from "#domain/locales.ts";
import { STAFF_LANGUAGES, staffLanguageOf } from "#domain/messages.ts";
import { staffMessagesFor } from "#messages/index.ts";
import { pageContext } from "#worker/edge/context.ts";
import { LogoutButton } from "../features/accounts/logout-button.tsx";
import { PaletteButton } from "../features/palette/palette-button.tsx";
import { ReleasePicker } from "../features/releases/picker.tsx";
import { Loading } from "../features/shell/floating.tsx";
import { Wordmark } from "../features/shell/header.tsx";
import { Main } from "../features/shell/main.tsx";
import { TrainingNotice } from "../features/shell/training-notice.tsx";
import { useT } from "../routing/messages.tsx";
import { usePathTo, useRootData } from "../routing/root-data.ts";
import { Icon } from "../ui/icons.tsx";
import { PageLink } from "../ui/link.tsx";
import "#app/features/shell/staff-bar.css";
import "#app/features/editing/editing.css";
import "#app/features/back-office/back-office.css";
import "#app/features/back-office/table.css";
import "#app/features/back-office/item-form/item-form.css";

export function loader({ context }: LoaderFunctionArgs) {
  const { locale } = context.get(pageContext);
  return { messages: staffMessagesFor(locale, "form", "problems") };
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

/** Folded, unless it has the screen that is shown. A form has no entry, so there it stays as it was. */
function Group({ group, label: title, links }: MenuSection) {
  const t = useT();
  const { pathname } = useLocation();
  const isCurrent = links.some(({ href }) => pathname === href || pathname.startsWith(`${href}/`));
  const [isOpen, setOpen] = useState(isCurrent || group === "content");
  const [seen, setSeen] = useState(pathname);
  if (seen !== pathname) {
    setSeen(pathname);
    if (isCurrent) setOpen(true);
  }
  const entries = links.map(({ href, label }) => (
    <NavLink key={href} to={href} prefetch="intent">
      {t(label)}
    </NavLink>
  ));
  if (links.length === 1) return entries;
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t(title)}</summary>
      {entries}
    </details>
  );
}

function Menu() {
  const t = useT();
  const hrefOf = usePathTo();
  const { staff } = useRootData();
  return (
    <nav id="office-menu" className="office-menu" popover="auto" aria-label={t("office.layout.backOffice")}>
      <NavLink to={hrefOf("office/start")}>{t("office.layout.start")}</NavLink>
      {staff?.menu.map((section) => (
        <Group key={section.group} {...section} />
      ))}
      <p className="eyebrow">{staff?.name}</p>
      <NavLink to={hrefOf("office/account")}>{t("menu.myAccount")}</NavLink>
      <Languages />
      <LogoutButton className="link" />
    </nav>
  );
}

export default function Office() {
  const t = useT();
  const { staff } = useRootData();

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
        {staff && <PaletteButton />}
        <ReleasePicker />
        <PageLink to="home">{t("office.layout.viewSite")}</PageLink>
      </header>
      {staff && <Menu />}
      <Main>
        <TrainingNotice />
        <Outlet />
      </Main>
      <Loading />
    </div>
  );
}
