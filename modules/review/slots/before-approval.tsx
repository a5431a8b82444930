import type { PanelData } from "offizin/server";
import { useT } from "offizin/ui";

export default function OpenThreads({ panels: { threads = [] } }: { panels: PanelData }) {
  const t = useT();
  const count = threads.filter(({ resolvedAt }) => !resolvedAt).length;
  return threads.length > 0 && <p className={count > 0 ? "note" : "small"}>{t("office.threads.open", { count })}</p>;
}
