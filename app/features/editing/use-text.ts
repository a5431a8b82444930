import { useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import type { Locale } from "#domain/locales.ts";
import type { TextView } from "#domain/view/pages.ts";
import type { EditableText } from "#worker/services/content/texts.ts";
import { ApiError, callApi } from "./api.ts";
import { type RevisionPair, revisionPath } from "./history.tsx";

export type TextValues = Pick<TextView, "content" | "title" | "description" | "arrow">;

export const editableTextPath = (frontendId: string, language: Locale): string =>
  `texts/desk/${frontendId}?language=${language}&brief=true`;

export function textValuesOf(text?: TextValues | null): TextValues {
  const { content = "", title = "", description = "", arrow = "orange" } = text ?? {};
  return { content, title, description, arrow };
}

/** As `localStorage` holds it. */
interface Typing {
  wording: TextValues;
  /** The revision that it started from. */
  revision: number;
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

/** One block's text while it is edited: what is typed, what is stored, and saving. */
export function useText(frontendId: string, language: Locale, opened: EditableText, onSaved: () => void) {
  const t = useT();
  const key = `offizin.typing.${frontendId}@${language}`;
  const [current, setCurrent] = useState(opened);
  const stored = {
    wording: textValuesOf(current.own?.content ? current.own : (current.source ?? current.own)),
    revision: current.revision,
  };
  const [recovered, setRecovered] = useState(() => remembered(key));
  const [typing, setTyping] = useState(recovered ?? stored);
  const [reason, setReason] = useState("");
  const [failure, setFailure] = useState<ApiError>();
  const [busy, setBusy] = useState(false);

  async function save({ content, title, description, arrow }: TextValues): Promise<void> {
    if (busy) return;
    setBusy(true);
    // An empty field would keep its stored value. Null clears it.
    const values = { content: content || null, title: title || null, description: description || null, arrow };
    try {
      await callApi(t, current.own ? "PUT" : "POST", "texts", {
        frontendId,
        language,
        ...values,
        reason,
        revision: current.revision,
        sourceRevision: opened.source?.revision,
      });
      remembered(key, null);
      onSaved();
    } catch (error) {
      const newer =
        (error as ApiError).status === 409 &&
        (await callApi<EditableText>(t, "GET", editableTextPath(frontendId, language)).catch(() => undefined));
      if (newer) setCurrent(newer);
      setFailure(newer ? undefined : (error as ApiError));
      setBusy(false);
    }
  }

  const item = { type: "text", id: `${frontendId}@${language}` } as const;

  return {
    item,
    restore: (number: number) =>
      callApi<RevisionPair<TextValues>>(t, "GET", revisionPath(item, number)).then(
        ({ after }) => save(after),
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
      remembered(key, changed);
    },
    discard: () => {
      setTyping(stored);
      setRecovered(remembered(key, null));
    },
  };
}
