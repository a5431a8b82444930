import type { Route } from "#domain/addresses/routes.ts";

/** React Router asks for a page's data at its address plus `.data`, and for an address with a trailing slash at `_.data`. */
export function splitDataSuffix(pathname: string): { pagePath: string; isData: boolean } {
  const isData = pathname.endsWith(".data");
  return { pagePath: isData ? pathname.replace(/(?<=\/)_\.data$|\.data$/, "") : pathname, isData };
}

/** The address that a cached page is rendered from and stored under: without any parameter that it does not declare. */
export function declaredUrl(url: URL, route: Route | undefined): string {
  const declared = new URLSearchParams();
  for (const name of [...(route?.query ?? []), "_routes"]) {
    const value = url.searchParams.get(name);
    if (value) declared.set(name, value);
  }
  return `${url.origin}${url.pathname}${declared.size > 0 ? `?${declared}` : ""}`;
}
