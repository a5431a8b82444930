import { useT } from "#app/routing/messages.tsx";
import { usePlace } from "#app/routing/root-data.ts";
import { AnyLink, PageLink } from "#app/ui/link.tsx";
import { inLocale } from "#domain/addresses/paths.ts";
import type { MessageId } from "#domain/messages.ts";
import type { TextBlock } from "#domain/view/compose.ts";
import type { NavLink, Navigation } from "#domain/view/navigation.ts";
import type { SiteView } from "#domain/view/site.ts";
import { Text } from "../sections/blocks.tsx";
import { Wordmark } from "./header.tsx";

export function CompanyAddress({ name, street, place, phone, email }: SiteView["market"]["company"]) {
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
  market: SiteView["market"];
  disclaimer: TextBlock | undefined;
  routes: { path: string; label: MessageId }[];
}

export function Footer({ navigation, market, disclaimer, routes }: Props) {
  const t = useT();

  const { locale, heads } = usePlace();
  const ofModules = routes.map(({ path, label }) => ({ href: inLocale(locale, path, heads), label: t(label) }));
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
          <nav aria-label={t("shell.legal")}>
            <ul className="row">
              {items([...navigation.legal, ...ofModules])}
              <li>
                <PageLink to="consent" data-dialog="consent">
                  {t("consent.settings")}
                </PageLink>
              </li>
            </ul>
          </nav>
        </div>
      </div>
    </footer>
  );
}
