import { useSyncExternalStore } from "react";
import { useNavigation } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import { usePathTo } from "#app/routing/root-data.ts";
import { Icon, type IconName } from "#app/ui/icons.tsx";
import { AnyLink } from "#app/ui/link.tsx";
import type { Navigation } from "#domain/view/navigation.ts";
import { useOverlay } from "./overlays.tsx";

const TO_TOP_FROM = 300;

function onScroll(notify: () => void): () => void {
  addEventListener("scroll", notify, { passive: true });
  return () => removeEventListener("scroll", notify);
}

function toTop(): void {
  document.querySelector<HTMLElement>(".header a")?.focus({ preventScroll: true });
  scrollTo({ top: 0, behavior: matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth" });
}

/** The bubbles and the way back to the top. */
export function Floating({ bubbles }: { bubbles: Navigation["bubbles"] }) {
  const t = useT();
  const hrefOf = usePathTo();
  const overlay = useOverlay();
  const isScrolled = useSyncExternalStore(
    onScroll,
    () => scrollY > TO_TOP_FROM,
    () => false,
  );

  return (
    <aside className="floating" aria-label={t("shell.quickLinks")}>
      <button
        type="button"
        className="bubble to-top"
        aria-label={t("shell.toTop")}
        hidden={!isScrolled}
        onClick={toTop}
      >
        <Icon name="up" />
      </button>
      {bubbles.map(({ href, label, icon }) => (
        <AnyLink
          key={href}
          href={href}
          className="bubble"
          onClick={href === hrefOf("newsletter/sign-up") ? overlay("newsletter") : undefined}
        >
          <Icon name={icon as IconName} />
          <span className="bubble-label">{label}</span>
        </AnyLink>
      ))}
    </aside>
  );
}

/** Shows only when a page takes longer than a moment. */
export function Loading() {
  const t = useT();
  const { state } = useNavigation();
  return <div role="status">{state !== "idle" && <p className="loading">{t("shell.loading")}</p>}</div>;
}
