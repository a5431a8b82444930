import type { ComponentProps } from "react";
import { Link as RouterLink } from "react-router";
import { isExternal, isPageLink } from "../../worker/domain/links.ts";
import { useWords } from "../i18n/words.ts";
import { useHref } from "../routing/site.ts";

type AnchorProps = Omit<ComponentProps<"a">, "href">;

/** To a page of this locale, by its path after the locale. */
export function PageLink({ to, ...rest }: AnchorProps & { to: string }) {
  return <RouterLink to={useHref()(to)} prefetch="intent" {...rest} />;
}

/** To wherever an editor points. Another site opens in a new tab. */
export function AnyLink({ href, children, ...rest }: AnchorProps & { href: string }) {
  const { newTab } = useWords("shell");
  if (isPageLink(href))
    return (
      <RouterLink to={href} prefetch="intent" {...rest}>
        {children}
      </RouterLink>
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
