import { useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import type { Widget } from "#domain/content/fields.ts";
import type { Locale } from "#domain/locales.ts";
import { isSame, merge } from "#domain/releases/merge.ts";
import type { TextView } from "#domain/view/pages.ts";
import type { EditableText } from "#worker/services/content/texts.ts";
import { ApiError, callApi, type Receipt } from "./api.ts";
import { type RevisionPair, revisionPath } from "./history.tsx";
import { readUnsaved, writeUnsaved } from "./unsaved.ts";
import { type Destination, useDestination } from "./use-in-place.ts";

export type TextValues = Pick<TextView, "content" | "title" | "description" | "arrow">;

/** `brief` leaves the texts of earlier revisions out of the history. */
export const editableTextPath = (frontendId: string, language: Locale, { release = "", draft }: Destination): string =>
  `texts/desk/${frontendId}?language=${language}&brief=true&release=${release}&draft=${draft}`;

export function textValuesOf(text?: TextValues | null): TextValues {
  const { content = "", title = "", description = "", arrow = "orange" } = text ?? {};
  return { content, title, description, arrow };
}

/** As `localStorage` holds it. */
interface UnsavedEdit {
  wording: TextValues;
  /** The revision that it started from. */
  revision: number;
}

const savedOf = ({ own, source, revision }: EditableText): UnsavedEdit => ({
  wording: textValuesOf(own?.content ? own : (source ?? own)),
  revision,
});

/** A text's values are merged one by one, and its content by paragraph. */
const MERGE_SHAPE: Widget = {
  kind: "group",
  label: { text: "" },
  blank: {},
  fields: { content: { kind: "html", label: { text: "" }, blank: "" } },
};

/** One block's text while it is edited: what is typed, what is stored, and saving. */
export function useText(
  frontendId: string,
  language: Locale,
  opened: EditableText,
  onSaved: (receipt: Receipt) => unknown,
) {
  const t = useT();
  const owner = useRootData().staff?.id;
  const destination = useDestination();
  const place = destination.release ?? (destination.draft ? "draft" : "");
  const key = `${frontendId}@${language}${place && ` ${place}`}`;
  const [current, setCurrent] = useState(opened);
  const saved = savedOf(current);
  /** After a conflict: the merged text, with each conflict settled in the other editor's favour. */
  const [theirs, setTheirs] = useState<TextValues>();

  const [recovered, setRecovered] = useState(() => readUnsaved<UnsavedEdit>(key, owner));
  const [typing, setTyping] = useState(recovered ?? saved);
  /** Why the text may stand although the wording check objects to it. */
  const [reason, setReason] = useState("");
  const [failure, setFailure] = useState<ApiError>();
  const [busy, setBusy] = useState(false);

  async function send(wording: TextValues, base: EditableText, isRestoring: boolean): Promise<boolean> {
    // An empty field would keep its stored value. Null clears it.
    const values = {
      content: wording.content || null,
      title: wording.title || null,
      description: wording.description || null,
      arrow: wording.arrow,
    };
    const body = {
      frontendId,
      language,
      ...values,
      reason,
      ...destination,
      revision: base.revision,
      // A restored translation stays as outdated as it was.
      sourceRevision: isRestoring ? undefined : opened.source?.revision,
    };
    try {
      const receipt = await callApi<Receipt>(t, base.own ? "PUT" : "POST", "texts", body);
      writeUnsaved(key, owner, null);
      await onSaved(receipt);
      return true;
    } catch (error) {
      const path = editableTextPath(frontendId, language, destination);
      const newer =
        (error as ApiError).status === 409
          ? await callApi<EditableText>(t, "GET", path).catch(() => undefined)
          : undefined;
      if (!newer || newer.revision === base.revision) {
        setFailure(error as ApiError);
        return false;
      }

      const [start, other] = [savedOf(base).wording, savedOf(newer).wording];
      const { value, conflicts } = merge(MERGE_SHAPE, start, wording, other);
      if (conflicts.length === 0) return send(value, newer, isRestoring);
      setCurrent(newer);
      setTyping({ wording: value, revision: base.revision });
      setTheirs(merge(MERGE_SHAPE, start, other, wording).value);
      return false;
    }
  }

  async function save(wording: TextValues, isRestoring = false): Promise<boolean> {
    if (busy) return false;
    setBusy(true);
    setFailure(undefined);
    const isSaved = await send(wording, current, isRestoring);
    setBusy(false);
    return isSaved;
  }

  const item = { type: "text", id: `${frontendId}@${language}` } as const;

  return {
    item,
    restore: (number: number) =>
      callApi<RevisionPair<TextValues>>(t, "GET", revisionPath(item, number)).then(
        ({ after }) => save(after, true),
        setFailure,
      ),
    current,
    busy,
    failure,
    reason,
    setReason,
    save,
    values: typing.wording,
    isRecovered: recovered !== null,
    isChanged: !isSame(typing.wording, saved.wording),
    /** Someone else has saved since this typing began. */
    isOvertaken: typing.revision !== current.revision,
    change: (changes: Partial<TextValues>) => {
      const changed = { ...typing, wording: { ...typing.wording, ...changes } };
      setTyping(changed);
      writeUnsaved(key, owner, changed);
    },
    takeTheirs: () => {
      setTyping({ ...saved, wording: theirs ?? saved.wording });
      writeUnsaved(key, owner, null);
      setRecovered(null);
    },
    discard: () => {
      setTyping(saved);
      writeUnsaved(key, owner, null);
      setRecovered(null);
    },
  };
}
