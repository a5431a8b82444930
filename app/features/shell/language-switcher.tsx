import { useLocation } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import { useHydrated, useRootData } from "#app/routing/root-data.ts";
import { Icon } from "#app/ui/icons.tsx";
import { inLocale } from "#domain/addresses/paths.ts";
import { LOCALE_COOKIE, languageTag } from "#domain/locales.ts";
import { writeCookie } from "../consent/cookies.ts";

/** Keeps the rest of the path and the query. `serverQuery` is the query as the server rendered it, which for a cached page is only part. */
export function LanguageSwitcher({ serverQuery }: { serverQuery: string }) {
  const t = useT();
  const { switcher, locale, path } = useRootData();
  const { search } = useLocation();
  const query = useHydrated() ? search : serverQuery;

  return (
    <details className="dropdown languages">
      <summary>
        <Icon name="globe" />
        <span className="unseen">{t("shell.language")}: </span>
        {locale === "en-EN" ? "EN" : locale.toUpperCase().replace(/^(..)-\1$/, "$1")}
      </summary>
      <ul>
        {switcher.map(({ locale: other, label }) => (
          <li key={other}>
            <a
              href={inLocale(other, path) + query}
              lang={languageTag(other)}
              aria-current={other === locale || undefined}
              onClick={() => writeCookie(LOCALE_COOKIE, other)}
            >
              {label}
            </a>
          </li>
        ))}
      </ul>
    </details>
  );
}
