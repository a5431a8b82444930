import { FileText } from "lucide-react";
import { useState, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { Dialog } from "#app/ui/dialog.tsx";
import type { MediaKind } from "#domain/content/fields.ts";
import { matcher } from "#domain/folding.ts";
import { PICKER_LENGTH } from "#domain/paging.ts";
import { mediaIdOf, thumbnailOf } from "#domain/pictures.ts";
import type { MediaEntry } from "#worker/services/media/library.ts";
import { AltStep } from "./alt-step.tsx";
import { callApi, uploadMedia } from "./api.ts";
import { DropZone } from "./drop-zone.tsx";
import { FailureNote } from "./failure-note.tsx";
import { useStoredPage } from "./state.ts";
import { useAnswer } from "./use-answer.ts";

interface Props {
  kind: MediaKind;
  /** Goes through the call that reviewers may use too. */
  forText?: boolean;
  /** Further parameters of an upload. */
  upload?: Record<string, string> | undefined;
  /** Pictures outside the library that can be chosen too. */
  others?: string[];
  /** The place can have an alt text of its own. Otherwise one is asked for only if the library lacks it. */
  hasOwnAlt?: boolean;
  onChoose: (entry: MediaEntry, ownAlt: string) => void;
  /** With it, files are ticked and then taken together. */
  onChooseSeveral?: ((entries: MediaEntry[]) => void) | undefined;
  onClose: () => void;
  children?: ReactNode;
}

const entryOf = (link: string): MediaEntry => ({
  id: mediaIdOf(link) ?? link,
  link,
  fileName: link.split("/").at(-1) ?? "",
  alt: "",
  kind: "image",
  audience: "public",
  width: 0,
  height: 0,
});

/** The library's newest files that match, and the way to the next of them. */
function useLibrary(kind: MediaKind, q: string, folder: string) {
  const search = `${folder}\n${q}`;
  const [earlier, setEarlier] = useState({ search, files: [] as MediaEntry[] });
  const before = earlier.search === search ? earlier.files : [];
  const query = new URLSearchParams({ kind, q, folder, after: before.at(-1)?.id ?? "" });
  const { answer, failure } = useAnswer<MediaEntry[]>(`media?${query}`, { pause: q ? 200 : 0 });
  const files = answer && [...new Map([...before, ...answer].map((file) => [file.id, file])).values()];
  return {
    files,
    failure,
    more: files && answer?.length === PICKER_LENGTH ? () => setEarlier({ search, files }) : undefined,
  };
}

/** Chooses a file of the media library, or uploads a new one. */
export function MediaDialog({
  kind,
  forText,
  upload,
  others = [],
  hasOwnAlt,
  onChoose,
  onChooseSeveral,
  onClose,
  children,
}: Props) {
  const t = useT();
  const [q, setQuery] = useState("");
  const [folder, setFolder] = useState("");
  const folders = useAnswer<string[]>("media/folders").answer ?? [];
  const { files, failure, more } = useLibrary(kind, q, folder);
  const [ticked, setTicked] = useState<MediaEntry[]>([]);
  const isTicked = (entry: MediaEntry) => ticked.some(({ id }) => id === entry.id);
  const entries = [...(files ?? []), ...(more || folder ? [] : others.filter(matcher(q)).map(entryOf))];
  const [chosen, setChosen] = useState<MediaEntry>();
  const { isClosedPage, editsContent } = useRootData().staff ?? {};
  const isClosed = useStoredPage()?.isClosed ?? isClosedPage;
  const options = upload ?? (isClosed && editsContent ? { audience: "professional" } : undefined);
  const isOpenPlace = options?.audience !== "professional";

  function choose(entry: MediaEntry): void {
    if (onChooseSeveral)
      setTicked((all) =>
        all.some(({ id }) => id === entry.id) ? all.filter(({ id }) => id !== entry.id) : [...all, entry],
      );
    else if (kind === "image" && (hasOwnAlt || !entry.alt || entry.duplicateOf)) setChosen(entry);
    else onChoose(entry, "");
  }

  async function send(file: File, onProgress: (share: number) => void): Promise<MediaEntry | void> {
    if (options ?? (!forText || editsContent)) {
      const entry = await uploadMedia(t, file, { ...options, only: kind, folder }, onProgress);
      choose(entry);
      return entry;
    }
    const form = new FormData();
    form.set("image", file);
    const { data } = await callApi<{ data: Pick<MediaEntry, "link" | "width" | "height"> }>(
      t,
      "POST",
      "texts/image/editor",
      form,
    );
    choose({ ...entryOf(data.link), fileName: file.name, ...data });
  }

  // Outside the form that opened it, so that Enter in the search field saves nothing.
  return createPortal(
    <Dialog
      title={kind === "image" ? t("editing.choosePicture") : t("editing.chooseFile")}
      className="editor"
      onClose={onClose}
    >
      {chosen && (
        <AltStep
          entry={chosen}
          hasOwnAlt={hasOwnAlt ?? false}
          onDone={(alt) => onChoose(chosen, alt)}
          onBack={() => setChosen(undefined)}
        />
      )}
      <div className="stack" hidden={Boolean(chosen)}>
        {children}
        <div className="actions library-filters">
          <input
            type="search"
            aria-label={t("editing.searchLibrary")}
            placeholder={t("editing.searchLibrary")}
            maxLength={200}
            value={q}
            onChange={({ target }) => setQuery(target.value)}
          />
          {folders.length > 0 && (
            <select aria-label={t("fields.folder")} value={folder} onChange={({ target }) => setFolder(target.value)}>
              <option value="">{t("editing.allFolders")}</option>
              {folders.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          )}
        </div>
        <DropZone multiple={Boolean(onChooseSeveral)} only={kind} send={send} />
        <FailureNote failure={failure} />
        {files && entries.length === 0 && <p className="empty">{t("editing.nothingFound")}</p>}
        <ul className="gallery">
          {entries.map((entry) => (
            <li key={entry.id}>
              <button
                type="button"
                aria-pressed={onChooseSeveral && isTicked(entry)}
                disabled={entry.hasLicenceEnded || (kind === "image" && isOpenPlace && entry.audience !== "public")}
                onClick={() => choose(entry)}
              >
                <span className="frame">
                  {kind === "image" ? (
                    <img src={thumbnailOf(entry.link)} alt="" loading="lazy" />
                  ) : (
                    <FileText aria-hidden />
                  )}
                </span>
                {entry.fileName}
                {entry.hasLicenceEnded && <strong className="closed-file">{t("editing.licenceEnded")}</strong>}
                {entry.audience !== "public" && (
                  <strong className="closed-file">{t("editing.professionalsOnly")}</strong>
                )}
              </button>
            </li>
          ))}
        </ul>
        {more && (
          <p>
            <button type="button" className="button quiet" onClick={more}>
              {t("editing.moreFiles")}
            </button>
          </p>
        )}
        {ticked.length > 0 && (
          <p className="take-chosen">
            <button type="button" className="button" onClick={() => onChooseSeveral?.(ticked)}>
              {t("editing.takeChosen", { count: ticked.length })}
            </button>
          </p>
        )}
      </div>
    </Dialog>,
    document.body,
  );
}
