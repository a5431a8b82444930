import { useSetAtom } from "jotai";
import { useRevalidator } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import { ACCOUNTS_FIELD, type Failure, type Outcome, RELEASE_FIELD } from "#app/routing/outcome.ts";
import { postForJson } from "#app/routing/post.ts";
import { usePathTo, useRootData } from "#app/routing/root-data.ts";
import type { ItemKey } from "#domain/content-types/index.ts";
import { shownAccounts } from "./api.ts";
import { type EditNotice, editNoticeAtom, takenStepsAtom } from "./state.ts";

/** Where an edit on this page goes, as the API takes it. */
export interface Destination {
  release: string | undefined;
  draft: boolean;
}

export function useDestination(): Destination {
  const { preview, release } = useRootData().staff ?? {};
  return { release: release?.id, draft: Boolean(preview && !release) };
}

/** Asks for a change to an item as this page shows it. */
export function useInPlace(): <Result>(
  item: ItemKey,
  values: Record<string, string | number>,
) => Promise<Outcome<Result>> {
  const pathTo = usePathTo();
  const { preview, release } = useRootData().staff ?? {};
  return ({ type, id }, values) =>
    postForJson(pathTo("office/in-place-data", { query: { type, id } }), {
      showsDrafts: String(preview),
      ...values,
      [RELEASE_FIELD]: release?.id ?? "",
      [ACCOUNTS_FIELD]: shownAccounts(),
    });
}

interface Saved {
  isDraft?: boolean;
  /** Says where a building step applies. */
  remark?: string | undefined;
  waiting?: { text: string; href: string } | undefined;
  /** Set for a building step, or the undoing of one. */
  step?: { canUndo: boolean };
}

/** After a save: loads the page's data again, and says where the change has gone. */
export function useSaved(): (saved: Saved) => Promise<void> {
  const t = useT();
  const { release } = useRootData().staff ?? {};
  const { revalidate } = useRevalidator();
  const notify = useSetAtom(editNoticeAtom);

  const setTaken = useSetAtom(takenStepsAtom);

  function noticeOf({ isDraft, waiting }: Saved): EditNotice {
    if (waiting) return waiting;
    if (release) return { text: t("releases.waitsIn", { name: release.name }) };
    return {
      text: t(isDraft ? "editing.savedAsDraft" : "editing.savedLive"),
    };
  }
  return async (saved) => {
    // After a text has been saved, Ctrl-Z would be meant for that, and would take its whole section away.
    if (!saved.step) setTaken([]);
    await revalidate();
    const notice = noticeOf(saved);
    notify({
      ...notice,
      text: [notice.text, saved.remark].filter(Boolean).join(" "),
      canUndo: saved.step?.canUndo ?? false,
    });
  };
}

/** A failure in words. */
export function useFailureText(): (failure: Failure) => string {
  const t = useT();
  return ({ status, reason, fields }) =>
    status === 401 ? t("editing.signedOut") : Object.values(fields).join(" ") || reason || t("editing.failed");
}
