import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { VISIBILITIES, type Visibility } from "#domain/content/visibility.ts";
import type { Market } from "#domain/locales.ts";
import { Facts, Panel } from "./screen.tsx";

interface Props {
  markets: { market: Market; visibility: Visibility }[];
  /** The values that this is about are the published ones. */
  isPublished: boolean;
}

/** Who sees an item in each market, or why nobody does. */
export function VisibilityPanel({ markets, isPublished }: Props) {
  const t = useT();
  const isHolding = useRootData().staff?.holding;
  return (
    <Panel title={t(isPublished ? "office.visibility.now" : "office.visibility.oncePublished")}>
      {isHolding && <p className="small">{t("menu.visitorsSeeHoldingPage")}</p>}
      <Facts
        of={[...Map.groupBy(markets, ({ visibility }) => visibility)].map(([visibility, group]) => [
          group.map(({ market }) => market).join(", "),
          t(VISIBILITIES[visibility]),
        ])}
      />
    </Panel>
  );
}
