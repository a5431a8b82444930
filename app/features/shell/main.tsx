import { useEffect, useRef, useState, type ReactNode } from "react";
import { useLocation } from "react-router";

/** After a change of page the focus starts at the new content, as it would after a full load. */
export function Main({ children }: { children: ReactNode }) {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const shown = useRef(pathname);
  const [arrival, setArrival] = useState<string | null>(pathname);
  if (arrival && arrival !== pathname) setArrival(null);

  useEffect(() => {
    if (shown.current !== pathname) main.current?.focus({ preventScroll: true });
    shown.current = pathname;
  }, [pathname]);

  return (
    <main id="content" ref={main} tabIndex={-1} data-arrival={arrival ? "" : undefined}>
      {children}
    </main>
  );
}
