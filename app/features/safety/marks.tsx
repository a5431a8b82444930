import { useT } from "#app/routing/messages.tsx";
import { Icon } from "#app/ui/icons.tsx";
import { PageLink } from "#app/ui/link.tsx";
/** On a product's card or line. */
export function SafetyMark({ of: product }: { of: { hasSafetyNotice?: true | undefined } }) {
  const t = useT();
  return (
    product.hasSafetyNotice && (
      <span className="safety-mark">
        <Icon name="warning" /> {t("shell.safetyNotice")}
      </span>
    )
  );
}

/** Across the market's site. */
export function SafetyBanner({ names }: { names: string[] }) {
  const t = useT();
  return (
    <aside className="safety-banner" aria-label={t("shell.safetyNotices")}>
      <PageLink to="safety/notices">
        <Icon name="warning" /> {t("shell.safetyBanner", { names: names.join(", ") })}
      </PageLink>
    </aside>
  );
}
