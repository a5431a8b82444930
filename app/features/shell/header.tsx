import type { CSSProperties } from "react";
import { useT } from "#app/routing/messages.tsx";
import { type RootData, useRootData } from "#app/routing/root-data.ts";
import { Icon } from "#app/ui/icons.tsx";
import { AnyLink, PageLink } from "#app/ui/link.tsx";
import { Slot } from "#app/ui/slot.tsx";
import { inLocale } from "#domain/addresses/paths.ts";
import type { NavGroup, NavLink } from "#domain/view/navigation.ts";
import headerTools from "#site/slots/header-tools.ts";
import menuTools from "#site/slots/menu-tools.ts";
import type { Shell } from "#worker/module/pages.ts";
import { LogoutButton } from "../accounts/logout-button.tsx";
import { LanguageSwitcher } from "./language-switcher.tsx";

function MenuLink({ href, label }: NavLink) {
  const { locale, path } = useRootData();
  const isHere = inLocale(locale, path) === href;
  return (
    <AnyLink href={href} aria-current={isHere ? "page" : undefined}>
      {label}
    </AnyLink>
  );
}

function MenuGroup({ links, ...own }: NavGroup) {
  if (links.length === 0) return <MenuLink {...own} />;
  const all: NavGroup["links"] = own.href ? [own, ...links] : links;
  const items = (some: NavLink[]) =>
    some.map((link) => (
      <li key={link.href}>
        <MenuLink {...link} />
      </li>
    ));
  return (
    <details className="dropdown" name="menu">
      <summary>{own.label}</summary>
      <ul className={all.length > 8 ? "long" : undefined}>
        {[...Map.groupBy(all, ({ heading }) => heading)].map(([heading, some]) =>
          heading ? (
            <li key={heading}>
              <span className="eyebrow">{heading}</span>
              <ul>{items(some)}</ul>
            </li>
          ) : (
            items(some)
          ),
        )}
      </ul>
    </details>
  );
}

export function Wordmark() {
  const { brand } = useRootData();
  return (
    <PageLink to="home" className="wordmark">
      {brand.logo ? (
        <img {...brand.logo} sizes="200px" alt={brand.name} />
      ) : (
        <>
          <Icon name="leaf" />
          {brand.name}
        </>
      )}
    </PageLink>
  );
}

/** In pixels, at the bar's tightest. */
const WIDTHS = { letter: 6.5, entry: 22, wordmarkLetter: 9.5, logo: 192, tools: 275 };

/** The width that the menu needs as a bar. An estimate, since the page must not wait for a measurement. */
function barWidth(menu: NavGroup[], { name, logo }: RootData["brand"]): number {
  const entries = menu.reduce((sum, { label }) => sum + label.length * WIDTHS.letter + WIDTHS.entry, 0);
  const wordmark = logo ? WIDTHS.logo : name.length * WIDTHS.wordmarkLetter;
  return Math.ceil(entries + wordmark + WIDTHS.tools);
}

/** One menu for both widths: a bar where it fits, and otherwise a popover with accordions. */
export function Header({ shell, query, hasWords }: { shell: Shell; query: string; hasWords?: boolean | undefined }) {
  const t = useT();
  const { professional, brand } = useRootData();
  const { menu } = shell.navigation;

  return (
    <header className="header" style={{ "--bar": barWidth(menu, brand) } as CSSProperties}>
      <div className="wrap">
        <Wordmark />
        <div className="menu" id="menu" popover="auto">
          <button
            type="button"
            className="icon-button narrow-only"
            popoverTarget="menu"
            popoverTargetAction="hide"
            aria-label={t("shell.close")}
          >
            <Icon name="close" />
          </button>
          <nav aria-label={t("shell.mainMenu")}>
            <ul>
              {menu.map((group) => (
                <li key={group.label}>
                  <MenuGroup {...group} />
                </li>
              ))}
            </ul>
          </nav>
          <div className="menu-tools">
            <LanguageSwitcher query={query} hasWords={hasWords} />
            <Slot parts={menuTools} shell={shell} />
            {professional && <LogoutButton className="tool" />}
          </div>
        </div>
        <div className="tools">
          <Slot parts={headerTools} shell={shell} />
          <button type="button" className="icon-button narrow-only" popoverTarget="menu" aria-label={t("shell.menu")}>
            <Icon name="menu" />
          </button>
        </div>
      </div>
    </header>
  );
}
