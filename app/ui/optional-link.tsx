import type { ComponentProps, ReactNode } from "react";
import { fillPath, inLocale } from "#domain/addresses/paths.ts";
import { ROUTES } from "#domain/addresses/routes.ts";
import { own } from "#domain/collections.ts";
import { usePlace } from "../routing/root-data.ts";
import { Link } from "./link.tsx";

/** A link to a page of a module that may be switched off. It is then plain text, or `otherwise`. */
export function OptionalLink({
  to,
  params,
  children,
  otherwise = children,
  ...rest
}: Omit<ComponentProps<"a">, "href"> & { to: string; params?: Record<string, string>; otherwise?: ReactNode }) {
  const { locale, heads } = usePlace();
  const route = own<{ path: string }>(ROUTES, to);
  return !route ? (
    otherwise
  ) : (
    <Link href={inLocale(locale, fillPath(route.path, { ...params }), heads)} {...rest}>
      {children}
    </Link>
  );
}
