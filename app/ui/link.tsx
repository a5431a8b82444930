import { type ComponentProps, type ComponentType, createContext, createElement, use } from "react";
import { isExternal, isPageLink } from "#domain/addresses/links.ts";
import type { ParamsArgument, RouteParams } from "#domain/addresses/paths.ts";
import type { RouteName } from "#domain/addresses/routes.ts";
import { useT } from "../routing/messages.tsx";
import { usePathTo } from "../routing/root-data.ts";

type AnchorProps = Omit<ComponentProps<"a">, "href">;

export type LinkProps = AnchorProps & { href: string };

/** What a link to this site is: the router's for people who are signed in, and otherwise a plain one. */
export const LinkElement = createContext<"a" | ComponentType<LinkProps>>("a");

/** To an address of this site. */
export function Link(props: LinkProps) {
  return createElement(use(LinkElement), props);
}

type Target<Name extends RouteName> = { to: Name } & ([] extends ParamsArgument<Name>
  ? { params?: RouteParams<Name> }
  : { params: RouteParams<Name> });

/** To a route in the page's locale. */
export function PageLink<Name extends RouteName>({ to, params, ...rest }: AnchorProps & Target<Name>) {
  return <Link href={usePathTo()(to, ...([params] as ParamsArgument<Name>))} {...rest} />;
}

/** To wherever an editor points. Another site opens in a new tab. */
export function AnyLink({ href, children, ...rest }: LinkProps) {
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
    <a href={href} target="_blank" {...rest}>
      {children}
      <span className="unseen">{` (${t("shell.newTab")})`}</span>
    </a>
  );
}
