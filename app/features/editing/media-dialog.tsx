import { FileText } from "lucide-react";
import { useState, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { useT } from "#app/routing/messages.tsx";
import { Dialog } from "#app/ui/dialog.tsx";
import type { MediaKind } from "#domain/content/fields.ts";
import { matcher } from "#domain/folding.ts";
import { mediaIdOf, thumbnailOf } from "#domain/pictures.ts";
import type { MediaEntry } from "#worker/services/media/library.ts";
import { callApi, uploadMedia } from "./api.ts";
import { DropZone } from "./drop-zone.tsx";
import { FailureNote } from "./failure-note.tsx";
import { useAnswer } from "./use-answer.ts";

interface Props {
  kind: MediaKind;
  /** Goes through the call that reviewers may use too. */
  forText?: boolean;
  /** Further parameters of an upload. */
  upload?: Record<string, string>;
  /** Pictures outside the library that can be chosen too. */
  others?: string[];
  onChoose: (entry: MediaEntry) => void;
  onClose: () => void;
  children?: ReactNode;
}

const entryOf = (link: string): MediaEntry => ({
  id: mediaIdOf(link) ?? link,
  link,
  fileName: link.split("/").at(-1) ?? "",
  alt: "",
  kind: "image",
  width: 0,
  height: 0,
});

/** Chooses a file of the media library, or uploads a new one. */
export function MediaDialog({ kind, forText, upload, others = [], onChoose, onClose, children }: Props) {
  const t = useT();
  const [q, setQuery] = useState("");
  const { answer, failure } = useAnswer<MediaEntry[]>(`media?${new URLSearchParams({ kind, q })}`, {
    pause: q ? 200 : 0,
  });
  const entries = [...(answer ?? []), ...others.filter(matcher(q)).map(entryOf)];

  async function send(file: File, onProgress: (share: number) => void): Promise<void> {
    if (!forText) return onChoose(await uploadMedia(t, file, { ...upload, only: kind }, onProgress));
    const form = new FormData();
    form.set("image", file);
    const { data } = await callApi<{ data: Pick<MediaEntry, "link" | "width" | "height"> }>(
      t,
      "POST",
      "texts/image/editor",
      form,
    );
    onChoose({ ...entryOf(data.link), ...data });
  }

  // Outside the form that opened it, so that Enter in the search field saves nothing.
  return createPortal(
    <Dialog
      title={kind === "image" ? t("editing.choosePicture") : t("editing.chooseFile")}
      className="editor"
      onClose={onClose}
    >
      {children}
      <input
        type="search"
        aria-label={t("editing.searchLibrary")}
        placeholder={t("editing.searchLibrary")}
        maxLength={200}
        value={q}
        onChange={({ target }) => setQuery(target.value)}
      />
      <DropZone only={kind} send={send} />
      <FailureNote failure={failure} />
      {answer && entries.length === 0 && <p className="empty">{t("editing.nothingFound")}</p>}
      <ul className="gallery">
        {entries.map((entry) => (
          <li key={entry.id}>
            <button type="button" onClick={() => onChoose(entry)}>
              <span className="frame">
                {kind === "image" ? (
                  <img src={thumbnailOf(entry.link)} alt="" loading="lazy" />
                ) : (
                  <FileText aria-hidden />
                )}
              </span>
              {entry.fileName}
            </button>
          </li>
        ))}
      </ul>
    </Dialog>,
    document.body,
  );
}
