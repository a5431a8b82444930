import { useLoaderData } from "react-router";
import { findPage, joinSegments, ownSegments, pathsAbove } from "#domain/addresses/directory.ts";
import { routePath } from "#domain/addresses/paths.ts";
import { own } from "#domain/collections.ts";
import { peekNewestArticles, readNewestArticles } from "#worker/services/magazine.ts";
import { readProfessionalSite, readSite } from "#worker/services/site.ts";
import type { Teasers } from "../features/sections/designs.tsx";
import { StoredPage } from "../features/sections/page.tsx";
import { storedPage } from "../routing/editorial.server.ts";
import { load, type PageRequest } from "../routing/handlers.server.ts";
import { JsonLd } from "../ui/seo.tsx";

function teasersFor({ context, reportFailure }: PageRequest): Teasers {
  const withoutTeasers = (error: unknown) => {
    reportFailure(error);
    return [];
  };
  return peekNewestArticles(context) ?? readNewestArticles(context).catch(withoutTeasers);
}

export const loader = load(async (request) => {
  const { context, locale, route, path, origin } = request;
  const site = await (route.access ? readProfessionalSite(context) : readSite(context));
  const page = await storedPage(request, site, site.brand.name);
  const kinds = page.sections.map(({ kind }) => kind);
  const { name, street, place, phone, email } = site.market.company;

  return {
    page,
    parents: pathsAbove(site.directory, path).flatMap((above) => {
      const title = own(site.pages, above)?.title;
      return title ? [{ title, path: joinSegments(ownSegments(site.directory, locale, [above])) }] : [];
    }),
    teasers:
      kinds.includes("articles") && findPage(site.directory, locale, [routePath("magazine")])
        ? teasersFor(request)
        : [],

    organisation: path === "" && {
      "@type": "Organization",
      name: name || site.brand.name,
      url: origin,
      logo: origin + (site.brand.logo?.src ?? site.brand.favicon),
      ...(street && { address: `${street}, ${place}` }),
      ...(phone && { telephone: phone }),
      ...(email && { email }),
      sameAs: site.market.social.map(({ link }) => link),
    },
  };
});

export default function Editorial() {
  const { page, parents, teasers, organisation } = useLoaderData<typeof loader>();
  return (
    <>
      <StoredPage key={page.id} page={page} teasers={teasers} parents={parents} />
      {organisation && <JsonLd data={organisation} />}
    </>
  );
}
