import { useLoaderData } from "react-router";
import { findPage } from "../../worker/domain/addresses.ts";
import type { Magazine } from "../../worker/domain/view/magazine.ts";
import { storyCard } from "../../worker/domain/view/stories.ts";
import type { Teasers } from "../features/sections/designs.tsx";
import { StoredPage } from "../features/sections/page.tsx";
import { wordsFor } from "../i18n/messages.server.ts";
import { storedPage } from "../routing/editorial.server.ts";
import { load, type Page } from "../routing/handlers.server.ts";
import { JsonLd } from "../ui/seo.tsx";

const newest = ({ articles }: Magazine) => articles.slice(0, 3).map(storyCard);

function teasersFor({ services, reportFailure }: Page): Teasers {
  const atHand = services.site.magazineAtHand();
  if (atHand) return newest(atHand);
  return services.site.magazine().then(newest, (error: unknown) => {
    reportFailure(error);
    return [];
  });
}

export const loader = load(async (request) => {
  const { services, locale, rule, path, origin } = request;
  const core = await (rule.access ? services.site.professionalCore() : services.site.core());
  const page = storedPage(request, core, core.brand.name);
  const kinds = page.sections.map(({ kind }) => kind);
  const { name, street, place, phone, email } = core.market.company;

  return {
    page,
    teasers:
      kinds.includes("articles") && findPage(core.directory, locale, ["magazin-uebersicht"]) ? teasersFor(request) : [],
    words: kinds.includes("buyBox") ? wordsFor(locale, "buying") : {},
    organisation: path === "" && {
      "@type": "Organization",
      name: name || core.brand.name,
      url: origin,
      logo: origin + (core.brand.logo?.src ?? core.brand.favicon),
      ...(street && { address: `${street}, ${place}` }),
      ...(phone && { telephone: phone }),
      ...(email && { email }),
      sameAs: core.market.social.map(({ link }) => link),
    },
  };
});

export default function Editorial() {
  const { page, teasers, organisation } = useLoaderData<typeof loader>();
  return (
    <>
      <StoredPage key={page.id} page={page} teasers={teasers} />
      {organisation && <JsonLd data={organisation} />}
    </>
  );
}
