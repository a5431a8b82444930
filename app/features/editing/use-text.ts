import { useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import type { Widget } from "#domain/content/fields.ts";
import type { Locale } from "#domain/locales.ts";
import { merge } from "#domain/releases/merge.ts";
import type { TextView } from "#domain/view/pages.ts";
import type { EditableText } from "#worker/services/content/texts.ts";
import { TYPING_KEY } from "../accounts/logout-button.tsx";
import { ApiError, callApi, type Receipt } from "./api.ts";
import { type RevisionPair, revisionPath } from "./history.tsx";
import { type Destination, useDestination } from "./use-in-place.ts";

export type TextValues = Pick<TextView, "content" | "title" | "description" | "arrow">;

export const editableTextPath = (frontendId: string, language: Locale, { release = "", draft }: Destination): string =>
  `texts/desk/${frontendId}?language=${language}&brief=true&release=${release}&draft=${draft}`;

export function textValuesOf(text?: TextValues | null): TextValues {
  const { content = "", title = "", description = "", arrow = "orange" } = text ?? {};
  return { content, title, description, arrow };
}

/** As `localStorage` holds it. */
interface Typing {
  wording: TextValues;
  /** The revision that it started from. */
  revision: number;
  /** Whose it is. A session can end without a sign-out, and somebody else sign in. */
  owner?: string | undefined;
}

/** Typing outlives a closed dialog, a reload and a new login. Without storage it lasts while the dialog is open. */
function remembered(key: string, typing?: Typing | null): Typing | null {
  try {
    if (typing) localStorage.setItem(key, JSON.stringify(typing));
    else if (typing === null) localStorage.removeItem(key);
    return JSON.parse(localStorage.getItem(key) ?? "null") as Typing | null;
  } catch {
    return null;
  }
}

const storedOf = ({ own, source, revision }: EditableText): Typing => ({
  wording: textValuesOf(own?.content ? own : (source ?? own)),
  revision,
});

/** A text's values are merged one by one, and its content by paragraph. */
const VALUES: Widget = {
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
  onSaved: (receipt: Receipt) => void,
) {
  const t = useT();
  const owner = useRootData().staff?.id;
  const destination = useDestination();
  const place = destination.release ?? (destination.draft ? "draft" : "");
  const key = `${TYPING_KEY}${frontendId}@${language}${place && ` ${place}`}`;
  const [current, setCurrent] = useState(opened);
  const stored = storedOf(current);
  /** After a conflict: the other's values where both have changed one, and this typing's elsewhere. */
  const [theirs, setTheirs] = useState<TextValues>();

  const [recovered, setRecovered] = useState(() => {
    const found = remembered(key);
    return (found?.owner ?? owner) === owner ? found : null;
  });
  const [typing, setTyping] = useState(recovered ?? stored);
  const [reason, setReason] = useState("");
  const [failure, setFailure] = useState<ApiError>();
  const [busy, setBusy] = useState(false);

  async function send(wording: TextValues, onto: EditableText, isRestoring: boolean): Promise<void> {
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
      revision: onto.revision,
      sourceRevision: isRestoring ? undefined : opened.source?.revision,
    };
    try {
      const receipt = await callApi<Receipt>(t, onto.own ? "PUT" : "POST", "texts", body);
      remembered(key, null);
      onSaved(receipt);
    } catch (error) {
      const path = editableTextPath(frontendId, language, destination);
      const newer =
        (error as ApiError).status === 409
          ? await callApi<EditableText>(t, "GET", path).catch(() => undefined)
          : undefined;
      if (!newer || newer.revision === onto.revision) return setFailure(error as ApiError);

      const [start, other] = [storedOf(onto).wording, storedOf(newer).wording];
      const { value, conflicts } = merge(VALUES, start, wording, other);
      if (conflicts.length === 0) return send(value, newer, isRestoring);
      setCurrent(newer);
      setTyping({ wording: value, revision: onto.revision });
      setTheirs(merge(VALUES, start, other, wording).value);
    }
  }

  async function save(wording: TextValues, isRestoring = false): Promise<void> {
    if (busy) return;
    setBusy(true);
    setFailure(undefined);
    await send(wording, current, isRestoring);
    setBusy(false);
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
    /** Someone else has saved since this typing began. */
    isOvertaken: typing.revision !== current.revision,
    change: (changes: Partial<TextValues>) => {
      const changed = { ...typing, wording: { ...typing.wording, ...changes } };
      setTyping(changed);
      remembered(key, { ...changed, owner });
    },
    takeTheirs: () => {
      setTyping({ ...stored, wording: theirs ?? stored.wording });
      setRecovered(remembered(key, null));
    },
    discard: () => {
      setTyping(stored);
      setRecovered(remembered(key, null));
    },
  };
}
