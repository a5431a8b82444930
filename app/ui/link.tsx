import type { ComponentProps } from "react";
import { Link as RouterLink } from "react-router";
import { isExternal, isPageLink } from "../../worker/domain/links.ts";
import { useWords } from "../i18n/words.ts";
import { useHref } from "../routing/site.ts";

type AnchorProps = Omit<ComponentProps<"a">, "href">;

/** The server writes the same markup without the router's hooks, which were a tenth of a page's rendering. */
function InnerLink({ href, ...rest }: AnchorProps & { href: string }) {
  return import.meta.env.SSR ? (
    <a href={href} {...rest} />
  ) : (
    <RouterLink to={href} prefetch="intent" discover="none" {...rest} />
  );
}

/** To a page of this locale, by its path after the locale. */
export function PageLink({ to, ...rest }: AnchorProps & { to: string }) {
  return <InnerLink href={useHref()(to)} {...rest} />;
}

/** To wherever an editor points. Another site opens in a new tab. */
export function AnyLink({ href, children, ...rest }: AnchorProps & { href: string }) {
  const { newTab } = useWords("shell");
  if (isPageLink(href))
    return (
      <InnerLink href={href} {...rest}>
        {children}
      </InnerLink>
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
      <span className="unseen"> ({newTab})</span>
    </a>
  );
}
