import { useLocation } from "react-router";
import { LOCALE_COOKIE, languageTag } from "../../../worker/domain/locales.ts";
import { useWords } from "../../i18n/words.ts";
import { useHydrated, useSite } from "../../routing/site.ts";
import { Icon } from "../../ui/icons.tsx";
import { writeCookie } from "../consent/cookies.ts";

/** Keeps the rest of the path and the query. `serverQuery` is the query as the server rendered it, which for a kept page is only part. */
export function LanguageSwitcher({ serverQuery }: { serverQuery: string }) {
  const words = useWords("shell");
  const { switcher, locale, path } = useSite();
  const { search } = useLocation();
  const query = useHydrated() ? search : serverQuery;

  return (
    <details className="dropdown languages">
      <summary>
        <Icon name="globe" />
        <span className="unseen">{words.language}: </span>
        {locale === "en-EN" ? "EN" : locale.toUpperCase().replace(/^(..)-\1$/, "$1")}
      </summary>
      <ul>
        {switcher.map(({ locale: other, label }) => (
          <li key={other}>
            <a
              href={`/${other}${path && `/${path}`}${query}`}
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
