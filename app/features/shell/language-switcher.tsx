import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { Icon } from "#app/ui/icons.tsx";
import { type Locale, languageOf, languageTag } from "#domain/locales.ts";
import { REMEMBER_LOCALE } from "#domain/preferences.ts";

/** Leads to the same page with the same query, or to one that says that the other locale lacks it. */
export function LanguageSwitcher({ query, hasWords = false }: { query: string; hasWords?: boolean | undefined }) {
  const t = useT();
  const { switcher, locale } = useRootData();
  function searchIn(other: Locale): string {
    const kept = new URLSearchParams(query);
    if (hasWords && languageOf(other) !== languageOf(locale) && /\p{L}/u.test(kept.get("q") ?? ""))
      for (const name of ["q", "page"]) kept.delete(name);
    return `?${kept}${kept.size > 0 ? "&" : ""}${REMEMBER_LOCALE}`;
  }

  return (
    <details className="dropdown languages">
      <summary>
        <Icon name="globe" />
        <span className="unseen">{`${t("shell.language")}: `}</span>
        {locale === "en-EN" ? "EN" : locale.toUpperCase().replace(/^(..)-\1$/, "$1")}
      </summary>
      <ul>
        {switcher.map(({ locale: other, label, href }) => (
          <li key={other}>
            <a
              href={href + (other === locale ? query : searchIn(other))}
              rel="nofollow"
              lang={languageTag(other)}
              aria-current={other === locale || undefined}
            >
              {label}
            </a>
          </li>
        ))}
      </ul>
    </details>
  );
}
