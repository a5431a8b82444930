import { useNavigation } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import { Icon, type IconName } from "#app/ui/icons.tsx";
import { AnyLink } from "#app/ui/link.tsx";
import type { Navigation } from "#domain/view/navigation.ts";

/** The bubbles and the way back to the top. `dialogs` stand in for the pages at some addresses. */
export function Floating({ bubbles, dialogs }: { bubbles: Navigation["bubbles"]; dialogs: Record<string, string> }) {
  const t = useT();

  return (
    <aside className="floating" aria-label={t("shell.quickLinks")}>
      <button type="button" className="bubble to-top" aria-label={t("shell.toTop")} hidden>
        <Icon name="up" />
      </button>
      {bubbles.map(({ href, label, icon }) => (
        <AnyLink key={href} href={href} className="bubble" data-dialog={dialogs[href]}>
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
