import { useNavigation } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import { usePathTo } from "#app/routing/root-data.ts";
import { Icon, type IconName } from "#app/ui/icons.tsx";
import { AnyLink } from "#app/ui/link.tsx";
import type { Navigation } from "#domain/view/navigation.ts";

/** The bubbles and the way back to the top. */
export function Floating({ bubbles }: { bubbles: Navigation["bubbles"] }) {
  const t = useT();
  const hrefOf = usePathTo();
  return (
    <aside className="floating" aria-label={t("shell.quickLinks")}>
      <button type="button" className="bubble to-top" aria-label={t("shell.toTop")} hidden>
        <Icon name="up" />
      </button>
      {bubbles.map(({ href, label, icon }) => (
        <AnyLink
          key={href}
          href={href}
          className="bubble"
          data-dialog={href === hrefOf("newsletter/sign-up") ? "newsletter" : undefined}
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
