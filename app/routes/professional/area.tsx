import { NavLink, Outlet, type LoaderFunctionArgs } from "react-router";
import { pageContext } from "../../../worker/edge/context.ts";
import { wordsFor } from "../../i18n/messages.server.ts";
import { useWords } from "../../i18n/words.ts";
import { useHref, useSite } from "../../routing/site.ts";
import "../../ui/styles/professional.css";

export function loader({ context }: LoaderFunctionArgs) {
  return { words: wordsFor(context.get(pageContext).locale, "area") };
}

const READING = {
  fachkreise: "overview",
  "fachkreis-termine": "dates",
  "fachkreis-online-seminare": "seminars",
  "fachkreis-videos": "videos",
  "fachkreis-blog": "blog",
  "presentation-material": "material",
  "fachkreis-faq": "faq",
  "books-links": "booksAndLinks",
  "newsletter-archive": "archive",
} as const;
const OWN = { kasuistik: "caseReport", "fachkreis-bestellung": "order", "fachkreis-profil": "profile" } as const;

export default function Area() {
  const words = useWords("area");
  const href = useHref();
  const lists = useSite().professional ? [READING, OWN] : [READING];
  return (
    <div className="area wrap">
      <nav className="screen-only" aria-label={words.title}>
        <p className="eyebrow">{words.title}</p>
        {lists.map((list, index) => (
          <ul key={index}>
            {Object.entries(list).map(([path, name]) => (
              <li key={path}>
                <NavLink to={href(path)} prefetch="intent">
                  {words[name as keyof typeof words]}
                </NavLink>
              </li>
            ))}
          </ul>
        ))}
      </nav>
      <div className="area-page">
        <Outlet />
      </div>
    </div>
  );
}
