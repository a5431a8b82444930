import { useLoaderData } from "react-router";
import { joinSegments, ownSegments, pathsAbove } from "#domain/addresses/directory.ts";
import { mergeTables, own, unique } from "#domain/collections.ts";
import type { PageView } from "#domain/view/compose.ts";
import { faqData } from "#domain/view/seo.ts";
import type { SiteView } from "#domain/view/site.ts";
import { modulePages } from "#worker/module/loading.ts";
import { readProfessionalSite, readSite } from "#worker/services/site.ts";
import { StoredPage } from "../features/sections/page.tsx";
import { storedPage } from "../routing/editorial.server.ts";
import { load, type PageRequest } from "../routing/handlers.server.ts";
import { JsonLd } from "../ui/seo.tsx";

/** The page does without what fails to load. */
async function laterSections({ context, reportFailure }: PageRequest, site: SiteView, { sections }: PageView) {
  const loaders = mergeTables((await modulePages()).map((pages) => pages.sections));
  const without = (error: unknown) => {
    reportFailure(error);
    return [];
  };
  return Object.fromEntries(
    unique(sections.map(({ kind }) => kind)).flatMap((kind) => {
      const content = loaders[kind]?.(context, site);
      return content ? [[kind, Array.isArray(content) ? content : content.catch(without)]] : [];
    }),
  );
}

const questionsOn = ({ sections }: PageView) =>
  sections
    .flatMap(({ kind, entries }) => (kind === "faq" ? entries : []))
    .map(({ title, text }) => ({ question: title?.html ?? "", answer: text?.html ?? "" }));

export const loader = load(async (request) => {
  const { context, locale, route, path, origin } = request;
  const site = await (route.access ? readProfessionalSite(context) : readSite(context));
  const page = await storedPage(request, site, site.brand.name);

  const { name, street, place, phone, email } = site.market.company;

  return {
    page,
    parents: pathsAbove(site.directory, path).flatMap((above) => {
      const title = own(site.pages, above)?.title;
      return title ? [{ title, path: joinSegments(ownSegments(site.directory, locale, [above])) }] : [];
    }),
    faq: faqData(questionsOn(page)),
    later: await laterSections(request, site, page),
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
  const { page, parents, later, organisation, faq } = useLoaderData<typeof loader>();
  return (
    <>
      <StoredPage key={page.id} page={page} later={later} parents={parents} />
      {organisation && <JsonLd data={organisation} />}
      {faq.map((data) => (
        <JsonLd key="faq" data={data} />
      ))}
    </>
  );
}
