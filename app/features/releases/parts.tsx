import { useLocation } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { Link, PageLink } from "#app/ui/link.tsx";
import { Time } from "#app/ui/time.tsx";
import type { Action } from "#domain/content/publication.ts";
import { RELEASE_STATES, type ReleaseState, type Waiting } from "#domain/releases/release.ts";
import { Badge } from "../back-office/screen.tsx";
import { Input } from "../forms/fields.tsx";

export function ReleaseBadge({
  state,
  isBlocked,
  isOverdue,
}: {
  state: ReleaseState;
  isBlocked?: boolean;
  isOverdue?: boolean;
}) {
  const t = useT();
  const colours: Partial<Record<ReleaseState, string>> = { open: "draft", submitted: "pending", discarded: "binned" };
  return (
    <>
      <Badge state={colours[state] ?? state}>{t(RELEASE_STATES[state])}</Badge>{" "}
      {isOverdue && <Badge state="overdue">{t("office.releases.overdue")}</Badge>}{" "}
      {isBlocked && <Badge state="rejected">{t("office.releases.blocked")}</Badge>}
    </>
  );
}

export function ReleaseFields({ span }: { span?: 3 }) {
  const t = useT();
  const label = `${t("office.itemForm.publishFrom")} (${useRootData().staff?.timeZone})`;
  return (
    <>
      <Input name="name" label={t("office.common.name")} required span={span} />
      <Input name="publishAt" type="datetime-local" label={label} hint={t("office.releases.timeHint")} span={span} />
    </>
  );
}

/** The other releases that change an item. */
export function WaitingChanges({ changes }: { changes: (Waiting & { action: Action; isAutomatic: boolean })[] }) {
  const t = useT();
  const { pathname } = useLocation();
  const release = useRootData().staff?.release;
  if (changes.length === 0) return null;
  return (
    <div className="note" role="status">
      <strong>{t("office.releases.waitingChanges")}</strong>
      <ul className="places">
        {changes.map(({ id, name, action: what, state, publishAt, isAutomatic }) => (
          <li key={id}>
            <PageLink to="office/release" params={{ id }}>
              {name}
            </PageLink>{" "}
            <ReleaseBadge state={state} /> {what !== "publish" && t("office.releases.withdrawal")}{" "}
            {publishAt && <Time at={publishAt} />}{" "}
            {isAutomatic && what === "publish" && !release && (
              <Link href={`${pathname}?from=${id}`}>{t("office.item.editVersion")}</Link>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
