import type { ComponentProps } from "react";
import { useLocation } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { Link, PageLink } from "#app/ui/link.tsx";
import { isVisible, type Visibility } from "#domain/content/visibility.ts";
import type { MessageId } from "#domain/messages.ts";
import type { ReleaseState } from "#domain/releases/release.ts";
import type { Start } from "#worker/services/content/reconcile.ts";
import { WaitingChanges } from "../releases/parts.tsx";
import { ActionButton } from "./action-button.tsx";
import { ItemConflict } from "./item-form/item-difference.tsx";
import type { EditedItem } from "./item-form/item-form.tsx";
type WaitingChange = NonNullable<Start["version"]>;

interface Props extends Pick<Start, "from"> {
  item: EditedItem;
  version: WaitingChange | undefined;
  hasVersions: boolean;
  hasLiveVersion: boolean;
  isPublished: boolean;
  otherwise: Start["otherwise"];
  waiting: ComponentProps<typeof WaitingChanges>["changes"];
  visibility: { visibility: Visibility }[] | undefined;
}

const VERSION_NOTES: Partial<Record<ReleaseState, MessageId>> = {
  scheduled: "office.item.isScheduled",
  submitted: "office.item.isSubmitted",
  approved: "office.item.isApproved",
  rejected: "office.item.isRejected",
};

/** For a form that holds a waiting version: where its saves go, and the way to correct the live one by itself. */
function VersionNote({
  item,
  version,
  hasLiveVersion,
}: Pick<Props, "item" | "hasLiveVersion"> & { version: WaitingChange }) {
  const t = useT();
  const { pathname } = useLocation();
  const note = VERSION_NOTES[version.state];
  if (!note && !hasLiveVersion) return null;
  return (
    <div className="note actions">
      <span>
        {t(note ?? "office.item.isDraft")} {version.hasBlocks && t("office.item.withBlocks")}{" "}
        {version.approvals.length > 0 && t("office.item.changeVoidsApproval")}
      </span>
      <PageLink to="office/release" params={{ id: version.id }}>
        {t("office.item.showChanges")}
      </PageLink>
      {hasLiveVersion && <Link href={`${pathname}?from=published`}>{t("office.item.editPublished")}</Link>}
      {hasLiveVersion && item.mayWrite && (
        <ActionButton
          intent="discardDraft"
          fields={{ revision: item.revision }}
          className="link"
          question={note && t("office.item.confirmDiscard")}
        >
          {t("office.item.discardDraft")}
        </ActionButton>
      )}
    </div>
  );
}

/** Says which of an item's states the form holds, where it has several. */
export function ItemNotes({
  item,
  from,
  version,
  hasVersions,
  hasLiveVersion,
  otherwise,
  waiting,
  isPublished,
  visibility,
}: Props) {
  const t = useT();

  const release = useRootData().staff?.release;
  return (
    <>
      {isPublished && visibility?.every((one) => !isVisible(one.visibility)) && (
        <p className="note bad" role="status">
          {t("office.visibility.nowhere")}
        </p>
      )}
      {from === "release" && <p className="note">{t("office.item.asInRelease", { name: release?.name })}</p>}
      {version && !release && <VersionNote item={item} version={version} hasLiveVersion={hasLiveVersion} />}
      {!version && hasVersions && !release && <p className="note">{t("office.item.draftStays")}</p>}
      {otherwise && (
        <div className="note bad changes">
          <strong>{t("office.item.overwritesPublished")}</strong>
          <ItemConflict widget={item.widget} theirs={otherwise} mine={item.data} />
        </div>
      )}
      <WaitingChanges changes={waiting} />
    </>
  );
}
