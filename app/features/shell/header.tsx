import { useLocation } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { Icon } from "#app/ui/icons.tsx";
import { AnyLink, PageLink } from "#app/ui/link.tsx";
import { countItems } from "#domain/basket/basket.ts";
import type { NavGroup, NavLink } from "#domain/view/navigation.ts";
import { LogoutButton } from "../accounts/logout-button.tsx";
import { useBasket } from "../basket/store.ts";
import { LanguageSwitcher } from "./language-switcher.tsx";
import { useOverlay } from "./overlays.tsx";

function MenuLink({ href, label }: NavLink) {
  const isHere = useLocation().pathname === href;
  return (
    <AnyLink href={href} aria-current={isHere ? "page" : undefined}>
      {label}
    </AnyLink>
  );
}

function MenuGroup({ links, ...own }: NavGroup) {
  if (links.length === 0) return <MenuLink {...own} />;
  const all = own.href ? [own, ...links] : links;
  return (
    <details className="dropdown" name="menu">
      <summary>{own.label}</summary>
      <ul className={all.length > 8 ? "long" : undefined}>
        {all.map((link) => (
          <li key={link.href}>
            <MenuLink {...link} />
          </li>
        ))}
      </ul>
    </details>
  );
}

function CartLink() {
  const t = useT();
  const count = countItems(useBasket().lines);
  return (
    <PageLink
      to="cart"
      className="icon-button"
      aria-label={count > 0 ? t("shell.cartCount", { count }) : t("shell.cart")}
    >
      <Icon name="bag" />
      {count > 0 && <span className="count">{count}</span>}
    </PageLink>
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

interface Props {
  menu: NavGroup[];
  cart: boolean;
  professionals: boolean;
  query: string;
}

/** One menu for both widths: a bar from 980 px, and below that a popover with accordions. */
export function Header({ menu, cart, professionals, query }: Props) {
  const t = useT();
  const { professional, staff } = useRootData();
  const overlay = useOverlay();
  const isInside = Boolean(professional ?? staff?.editsContent);

  return (
    <header className="header">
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
            <LanguageSwitcher serverQuery={query} />
            {professionals && (
              <PageLink
                to={isInside ? "professional/overview" : "accounts/professional-login"}
                className="tool"
                title={t("shell.professionals")}
                onClick={isInside ? undefined : overlay("login")}
              >
                <Icon name="lock" />
                <span>{t("shell.professionals")}</span>
              </PageLink>
            )}
            {professional && <LogoutButton className="tool" />}
          </div>
        </div>
        <div className="tools">
          <PageLink to="search" className="icon-button" aria-label={t("shell.search")} onClick={overlay("search")}>
            <Icon name="search" />
          </PageLink>
          {cart && <CartLink />}
          <button type="button" className="icon-button narrow-only" popoverTarget="menu" aria-label={t("shell.menu")}>
            <Icon name="menu" />
          </button>
        </div>
      </div>
    </header>
  );
}
