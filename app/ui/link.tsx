import type { ComponentProps } from "react";
import { Link as RouterLink } from "react-router";
import { isExternal, isPageLink } from "#domain/addresses/links.ts";
import type { ParamsArgument, RouteParams } from "#domain/addresses/paths.ts";
import type { RouteName } from "#domain/addresses/routes.ts";
import { useT } from "../routing/messages.tsx";
import { usePathTo } from "../routing/root-data.ts";

type AnchorProps = Omit<ComponentProps<"a">, "href">;

/** To an address of this site. The server writes the same markup without the router's hooks, which were a tenth of a page's rendering. */
export function Link({ href, ...rest }: AnchorProps & { href: string }) {
  return import.meta.env.SSR ? (
    <a href={href} {...rest} />
  ) : (
    <RouterLink to={href} prefetch="intent" discover="none" {...rest} />
  );
}

type Target<Name extends RouteName> = { to: Name } & ([] extends ParamsArgument<Name>
  ? { params?: RouteParams<Name> }
  : { params: RouteParams<Name> });

/** To a route in the page's locale. */
export function PageLink<Name extends RouteName>({ to, params, ...rest }: AnchorProps & Target<Name>) {
  return <Link href={usePathTo()(to, ...([params] as ParamsArgument<Name>))} {...rest} />;
}

/** To wherever an editor points. Another site opens in a new tab. */
export function AnyLink({ href, children, ...rest }: AnchorProps & { href: string }) {
  const t = useT();
  if (isPageLink(href))
    return (
      <Link href={href} {...rest}>
        {children}
      </Link>
    );
  if (!isExternal(href))
    return (
      <a href={href} {...rest}>
        {children}
      </a>
    );
  return (
    <a href={href} target="_blank" rel="noopener" {...rest}>
      {children}
      <span className="unseen"> ({t("shell.newTab")})</span>
    </a>
  );
}
