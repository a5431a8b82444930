import { use } from "react";
import { isRouteErrorResponse, useLocation, useRouteError } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import type { PageError } from "#app/routing/outcome.ts";
import { RootContext } from "#app/routing/root-data.ts";
import { Icon } from "#app/ui/icons.tsx";
import { Slot } from "#app/ui/slot.tsx";
import { pathTo } from "#domain/addresses/paths.ts";
import waysOn from "#site/slots/not-found.ts";

/** Plain links only: after a failure, a whole new page is the surest way on. */
export function ErrorPage() {
  const t = useT();
  const error = useRouteError();
  const site = use(RootContext);
  const { pathname, search } = useLocation();
  const status = isRouteErrorResponse(error) ? error.status : 500;
  // Without the root's data there is no language to say more in.
  if (!site)
    return (
      <h1 className="sheet error-page">
        <a href={pathname + search}>{status} ↻</a>
      </h1>
    );
  const { reason, requestId }: PageError = (isRouteErrorResponse(error) && error.data) || {};
  const kind =
    reason === "holding"
      ? reason
      : status === 404 || status === 400
        ? "notFound"
        : status === 403
          ? "forbidden"
          : "error";
  const title = t(`shell.${kind}Title`);

  return (
    <div className="sheet error-page">
      <title>{`${title} · ${site.brand.name}`}</title>
      <meta name="robots" content="noindex" />
      {kind === "holding" && site.brand.logo ? (
        <img {...site.brand.logo} className="logo" sizes="240px" alt="" />
      ) : (
        <Icon name="leaf" />
      )}
      <p className="eyebrow">{kind === "holding" ? site.brand.name : status}</p>
      <h1>{title}</h1>
      <p className="lead">{t(`shell.${kind}Text`)}</p>
      {kind !== "holding" && (
        <p className="actions">
          <a className="button" href={pathTo("home", site.locale)}>
            {t("shell.home")}
          </a>
          {kind === "notFound" && <Slot parts={waysOn} locale={site.locale} />}
          {kind === "error" && (
            <a className="button quiet" href={pathname + search}>
              {t("shell.retry")}
            </a>
          )}
        </p>
      )}
      {requestId && <p className="small">{t("shell.errorReference", { id: requestId })}</p>}
    </div>
  );
}
