import { atom, useAtom, useSetAtom } from "jotai";
import { Suspense, lazy, useEffect, type MouseEvent } from "react";
import { useLocation, useNavigate } from "react-router";
import { useT } from "#app/routing/messages.tsx";

const NOTICE_TIME = 5000;

/** In place of a dialog that cannot be loaded, so that the page and its typing stay. */
function Unreachable({ onClose }: { onClose: () => void }) {
  const t = useT();
  useEffect(() => {
    const timer = setTimeout(onClose, NOTICE_TIME);
    return () => clearTimeout(timer);
  }, [onClose]);
  return (
    <p className="loading" role="alert">
      {t("shell.errorText")}
    </p>
  );
}

const unreachable = () => ({ default: Unreachable });

const OVERLAYS = {
  search: lazy(() => import("../search/search-dialog.tsx").catch(unreachable)),
  login: lazy(() => import("../accounts/login-dialog.tsx").catch(unreachable)),
  newsletter: lazy(() => import("../newsletter/newsletter-dialog.tsx").catch(unreachable)),
  consent: lazy(() => import("../consent/consent-dialog.tsx").catch(unreachable)),
};
type OverlayName = keyof typeof OVERLAYS;

export const overlayAtom = atom<OverlayName | null>(null);

/** A click handler for a link that, with script, opens an overlay instead of its page. */
export function useOverlay(): (name: OverlayName) => (event: MouseEvent) => void {
  const open = useSetAtom(overlayAtom);
  return (name) => (event) => {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    open(name);
  };
}

/** Each overlay's code loads when it is first opened. */
export function Overlays() {
  const [name, open] = useAtom(overlayAtom);
  const { key, hash, search, pathname } = useLocation();
  const navigate = useNavigate();
  const asksForLogin = hash === "#expert" || new URLSearchParams(search).get("login") === "1";
  // oxlint-disable-next-line react/exhaustive-effect-dependencies -- Every navigation closes the overlay.
  useEffect(() => open(asksForLogin ? "login" : null), [key, asksForLogin, open]);

  if (!name) return null;
  const Overlay = navigator.onLine ? OVERLAYS[name] : Unreachable;
  const close = () => {
    open(null);
    if (asksForLogin) void navigate(pathname, { replace: true, preventScrollReset: true });
  };
  return (
    <Suspense>
      <Overlay onClose={close} />
    </Suspense>
  );
}
