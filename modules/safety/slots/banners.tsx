import type { Shell } from "offizin/server";
import { Icon, PageLink, useT } from "offizin/ui";

/** Across the market's site. */
export default function SafetyBanner({ shell: { warnedOf: names } }: { shell: Shell }) {
  const t = useT();
  return (
    names.length > 0 && (
      <aside className="safety-banner" aria-label={t("shell.safetyNotices")}>
        <PageLink to="safety/notices">
          <Icon name="warning" /> {t("shell.safetyBanner", { names: names.join(", ") })}
        </PageLink>
      </aside>
    )
  );
}
