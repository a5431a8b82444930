import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { VISIBILITIES, type Visibility, isVisible } from "#domain/content/visibility.ts";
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

/** The same in one sentence, for what is published. */
export function SeenBy({ markets }: Pick<Props, "markets">) {
  const t = useT();
  const isHolding = useRootData().staff?.holding;
  const visible = Map.groupBy(
    markets.filter(({ visibility }) => isVisible(visibility)),
    ({ visibility }) => visibility,
  );
  const groups = [...visible].map(
    ([visibility, group]) => `${t(VISIBILITIES[visibility])} (${group.map(({ market }) => market).join(", ")})`,
  );
  if (groups.length === 0) return t("office.visibility.seenByNobody");
  return isHolding ? t("menu.visitorsSeeHoldingPage") : `${t("office.visibility.now")}: ${groups.join(", ")}`;
}
