import type { TextBlock } from "../../../worker/domain/view/compose.ts";
import type { Core } from "../../../worker/domain/view/core.ts";
import type { NavLink, Navigation } from "../../../worker/domain/view/navigation.ts";
import { useWords } from "../../i18n/words.ts";
import { useHref } from "../../routing/site.ts";
import { AnyLink } from "../../ui/link.tsx";
import { Text } from "../sections/blocks.tsx";
import { Wordmark } from "./header.tsx";
import { useOverlay } from "./overlays.tsx";

export function CompanyAddress({ name, street, place, phone, email }: Core["market"]["company"]) {
  return (
    <address>
      {[name, street, place].filter(Boolean).map((line) => (
        <span key={line}>{line}</span>
      ))}
      {phone && <a href={`tel:${phone.replace(/[^+\d]/g, "")}`}>{phone}</a>}
      {email && <a href={`mailto:${email}`}>{email}</a>}
    </address>
  );
}

const items = (links: NavLink[]) =>
  links.map(({ href, label }) => (
    <li key={href}>
      <AnyLink href={href}>{label}</AnyLink>
    </li>
  ));

interface Props {
  navigation: Navigation;
  market: Core["market"];
  disclaimer: TextBlock | undefined;
}

export function Footer({ navigation, market, disclaimer }: Props) {
  const words = useWords("shell");
  const consent = useWords("consent");
  const overlay = useOverlay();
  const hrefOf = useHref();
  const cart = market.cart ? [{ href: hrefOf("cart"), label: words.cart }] : [];

  return (
    <footer className="footer dark">
      <div className="wrap">
        <div className="footer-company">
          <Wordmark />
          <CompanyAddress {...market.company} />
          <ul className="row">{items(market.social.map(({ name, link }) => ({ href: link, label: name })))}</ul>
        </div>
        {navigation.footer.map(({ label, href, links }) => (
          <div key={label}>
            <h2>{href ? <AnyLink href={href}>{label}</AnyLink> : label}</h2>
            <ul>{items(links)}</ul>
          </div>
        ))}
        <div className="footer-end">
          <Text block={disclaimer} />
          <nav aria-label={words.legal}>
            <ul className="row">
              {items([...navigation.legal, ...cart])}
              <li className="needs-script">
                <button type="button" className="link" onClick={overlay("consent")}>
                  {consent.settings}
                </button>
              </li>
            </ul>
          </nav>
        </div>
      </div>
    </footer>
  );
}
