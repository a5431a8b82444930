import type { ComponentProps } from "react";
import { useLocation } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { Link } from "#app/ui/link.tsx";
import { isVisible, type Visibility } from "#domain/content/visibility.ts";
import type { Start } from "#worker/services/content/reconcile.ts";
import { WaitingChanges } from "../releases/parts.tsx";
import { ActionButton } from "./action-button.tsx";
import { ItemDifference } from "./item-form/item-difference.tsx";
import type { EditedItem } from "./item-form/item-form.tsx";
interface Props extends Pick<Start, "from"> {
  item: EditedItem;
  hasDraft: boolean;
  isPublished: boolean;
  otherwise: Start["otherwise"];
  waiting: ComponentProps<typeof WaitingChanges>["changes"];
  visibility: { visibility: Visibility }[] | undefined;
}

/** Says which of an item's states the form holds, where it has several. */
export function ItemNotes({ item, from, hasDraft, otherwise, waiting, isPublished, visibility }: Props) {
  const t = useT();
  const { pathname } = useLocation();
  const release = useRootData().staff?.release;
  return (
    <>
      {isPublished && visibility?.every((one) => !isVisible(one.visibility)) && (
        <p className="note bad" role="status">
          {t("office.visibility.nowhere")}
        </p>
      )}
      {from === "release" && <p className="note">{t("office.item.asInRelease", { name: release?.name })}</p>}
      {hasDraft && !release && (
        <div className="note actions">
          {t(from === "draft" ? "office.item.isDraft" : "office.item.draftStays")}
          <Link href={from === "draft" ? `${pathname}?from=published` : pathname}>
            {t(from === "draft" ? "office.item.editPublished" : "office.item.editDraft")}
          </Link>
          {from === "draft" && item.mayWrite && (
            <ActionButton intent="discardDraft" fields={{ revision: item.revision }} className="link">
              {t("office.item.discardDraft")}
            </ActionButton>
          )}
        </div>
      )}
      {otherwise && (
        <div className="note bad changes">
          <strong>{t("office.item.overwritesPublished")}</strong>
          <ItemDifference widget={item.widget} before={otherwise} after={item.data} />
        </div>
      )}
      <WaitingChanges changes={waiting} />
    </>
  );
}
