import { isWaiting, type ReleaseState } from "offizin";
import type { PanelData } from "offizin/server";
import { ActionButton, Panel, useT } from "offizin/ui";
import { Threads } from "../ui/notes.tsx";

export default function ReleaseThreads({
  release,
  panels: { threads = [] },
}: {
  release: { state: ReleaseState };
  panels: PanelData;
}) {
  const t = useT();
  const isOpen = isWaiting(release);
  if (threads.length === 0) return isOpen && <p className="small">{t("office.threads.howToBegin")}</p>;
  return (
    <Panel title={t("office.threads.title")}>
      <Threads of={threads} isOpen={isOpen}>
        {({ page }) =>
          isOpen && (
            <ActionButton intent="edit" fields={{ href: page }} className="link">
              {t("office.threads.toPage")}
            </ActionButton>
          )
        }
      </Threads>
    </Panel>
  );
}
