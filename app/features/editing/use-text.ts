import { useState } from "react";
import type { Locale } from "../../../worker/domain/locales.ts";
import type { TextView } from "../../../worker/domain/view/pages.ts";
import { useSay } from "../../i18n/say.ts";
import { ApiFailure, callApi } from "./api.ts";

export type Wording = Pick<TextView, "content" | "title" | "description" | "arrow">;

/** What `/api/texts/desk` answers. */
export interface Desk {
  revision: number;
  own: TextView | null;
  source: TextView | null;
  history: (TextView & { author: string; createdAt: number })[];
}

export const deskPath = (frontendId: string, language: Locale): string =>
  `texts/desk/${frontendId}?language=${language}`;

export function wordingOf(text?: Wording | null): Wording {
  const { content = "", title = "", description = "", arrow = "orange" } = text ?? {};
  return { content, title, description, arrow };
}

interface Typing {
  wording: Wording;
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
export function useText(frontendId: string, language: Locale, opened: Desk, onSaved: () => void) {
  const say = useSay();
  const key = `offizin.typing.${frontendId}@${language}`;
  const [desk, setDesk] = useState(opened);
  const stored = {
    wording: wordingOf(desk.own?.content ? desk.own : (desk.source ?? desk.own)),
    revision: desk.revision,
  };
  const [recovered, setRecovered] = useState(() => remembered(key));
  const [typing, setTyping] = useState(recovered ?? stored);
  const [reason, setReason] = useState("");
  const [failure, setFailure] = useState<ApiFailure>();
  const [busy, setBusy] = useState(false);

  async function save({ content, title, description, arrow }: Wording): Promise<void> {
    if (busy) return;
    setBusy(true);
    // An empty field would keep its stored value. Null clears it.
    const wording = { content: content || null, title: title || null, description: description || null, arrow };
    try {
      await callApi(say.language, desk.own ? "PUT" : "POST", "texts", {
        frontendId,
        language,
        ...wording,
        reason,
        revision: desk.revision,
        sourceRevision: opened.source?.revision,
      });
      remembered(key, null);
      onSaved();
    } catch (error) {
      const newer =
        (error as ApiFailure).status === 409 &&
        (await callApi<Desk>(say.language, "GET", deskPath(frontendId, language)).catch(() => undefined));
      if (newer) setDesk(newer);
      setFailure(newer ? undefined : (error as ApiFailure));
      setBusy(false);
    }
  }

  return {
    desk,
    busy,
    failure,
    reason,
    setReason,
    save,
    wording: typing.wording,
    isRecovered: recovered !== null,
    /** Someone else has saved since this typing began. */
    isOvertaken: typing.revision !== desk.revision,
    change: (changes: Partial<Wording>) => {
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
