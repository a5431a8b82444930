import { LanguageSwitcher, type Replacing, type Shell } from "offizin/theme";
import { AnyLink, PageLink, useRootData, useT } from "offizin/ui";

/** Replaces ours: the name in the middle, and a plain row of links below it. */
export default function Header({ shell }: Replacing<{ shell: Shell }>) {
  const t = useT();
  const { brand } = useRootData();
  return (
    <header className="masthead">
      <p className="delivery">{shell.deliveryNote}</p>
      <PageLink to="home" className="house">
        {brand.name}
      </PageLink>
      <nav aria-label={t("shell.mainMenu")}>
        {shell.navigation.menu.map(({ href, label }) => (
          <AnyLink key={href} href={href}>
            {label}
          </AnyLink>
        ))}
        <LanguageSwitcher query="" />
      </nav>
    </header>
  );
}
