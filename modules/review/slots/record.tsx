import type { PanelData } from "offizin/server";
import { Panel, useT } from "offizin/ui";
import { ClaimNote, Threads } from "../ui/notes.tsx";

export default function RecordNotes({ panels: { claims = [], threads = [] } }: { panels: PanelData }) {
  const t = useT();
  return (
    <>
      {claims.length > 0 && (
        <Panel title={t("menu.sources")}>
          {claims.map((claim) => (
            <ClaimNote key={claim.id} claim={claim} />
          ))}
        </Panel>
      )}
      {threads.length > 0 && (
        <Panel title={t("office.threads.title")}>
          <Threads of={threads} isOpen={false} />
        </Panel>
      )}
    </>
  );
}
