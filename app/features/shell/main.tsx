import { useEffect, useRef, type ReactNode } from "react";
import { useLocation } from "react-router";

/** After a change of page the focus starts at the new content, as it would after a full load. */
export function Main({ children }: { children: ReactNode }) {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const shown = useRef(pathname);

  useEffect(() => {
    if (shown.current !== pathname && !main.current?.querySelector(":focus"))
      main.current?.focus({ preventScroll: true });
    shown.current = pathname;
  }, [pathname]);

  return (
    <main id="content" ref={main} tabIndex={-1}>
      {children}
    </main>
  );
}
