import { isRouteErrorResponse, useRouteError, useRouteLoaderData } from "react-router";
import { fill } from "../../i18n/words.ts";
import type { PageError } from "../../routing/outcome.ts";
import type { Site } from "../../routing/site.ts";
import { Icon } from "../../ui/icons.tsx";

/** Plain links only: after a failure, a whole new page is the surest way on. */
export function ErrorPage() {
  const error = useRouteError();
  const site = useRouteLoaderData<Site>("root");
  if (!site) return <h1>Ein Fehler ist passiert bitte versuchen Sie es erneut</h1>;

  const { shell: words } = site.words;
  const status = isRouteErrorResponse(error) ? error.status : 500;
  const { reason, requestId }: PageError = (isRouteErrorResponse(error) && error.data) || {};
  const kind =
    reason === "holding"
      ? reason
      : status === 404 || status === 400
        ? "notFound"
        : status === 403
          ? "forbidden"
          : "error";
  const title = words[`${kind}Title`];

  return (
    <div className="sheet error-page">
      <title>{`${title} · ${site.brand.name}`}</title>
      <meta name="robots" content="noindex" />
      <Icon name="leaf" />
      <p className="eyebrow">{kind === "holding" ? site.brand.name : status}</p>
      <h1>{title}</h1>
      <p className="lead">{words[`${kind}Text`]}</p>
      {kind !== "holding" && (
        <p className="actions">
          <a className="button" href={`/${site.locale}`}>
            {words.home}
          </a>
          {kind === "notFound" && (
            <a className="button quiet" href={`/${site.locale}/suche`}>
              {words.search}
            </a>
          )}
          {kind === "error" && (
            <a className="button quiet" href={`/${site.locale}/${site.path}`}>
              {words.retry}
            </a>
          )}
        </p>
      )}
      {requestId && <p className="small">{fill(words.errorReference, { id: requestId })}</p>}
    </div>
  );
}
