import { Upload } from "lucide-react";
import { useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import type { MediaKind } from "#domain/content/fields.ts";
import { LIMITS, tooLarge } from "#domain/limits.ts";
import type { MediaEntry } from "#worker/services/media/library.ts";
import "./editing.css";

const ACCEPTED = { image: "image/*,.heic", document: ".pdf", video: "video/mp4,video/webm", font: ".woff2" };

/** The share that has been sent, or how it has ended. */
type Progress = number | Error | Pick<MediaEntry, "duplicateOf">;

interface Props {
  only?: MediaKind;
  multiple?: boolean;
  send: (file: File, onProgress: (share: number) => void) => Promise<Pick<MediaEntry, "duplicateOf"> | void>;
}

/** Takes files that are dropped or chosen, and sends them one after another. */
export function DropZone({ only, multiple = false, send }: Props) {
  const t = useT();
  const [jobs, setJobs] = useState(new Map<File, Progress>());

  async function take(files: File[]): Promise<void> {
    const report = (file: File, state: Progress) => setJobs((all) => new Map(all).set(file, state));
    setJobs(
      (all) =>
        new Map([
          ...[...all].filter(([, state]) => typeof state === "number"),
          ...files.map((file) => [file, 0] as const),
        ]),
    );
    for (const file of files) {
      const limit = LIMITS.largeFile;
      const sending =
        file.size > limit
          ? Promise.reject(new Error(t(tooLarge(limit).reason)))
          : send(file, (share) => report(file, share * 0.95));
      await sending.then(
        (entry) => report(file, entry ?? {}),
        (error: Error) => report(file, error),
      );
    }
  }

  return (
    <div className="stack">
      {/* The input covers the zone, and browsers let files be dropped on it. */}
      <label className="drop-zone">
        <Upload size={18} aria-hidden /> {multiple ? t("editing.dropFiles") : t("editing.dropFile")}
        <input
          type="file"
          multiple={multiple}
          accept={only ? ACCEPTED[only] : Object.values(ACCEPTED).join(",")}
          onChange={({ target }) => {
            void take([...(target.files ?? [])]);
            target.value = "";
          }}
        />
      </label>
      <ul className="uploads" aria-live="polite">
        {[...jobs].map(([{ name }, state], index) => (
          <li key={index}>
            {name}{" "}
            {state instanceof Error ? (
              <span className="problem">{state.message}</span>
            ) : typeof state === "number" ? (
              <progress value={state} aria-label={name} />
            ) : state.duplicateOf ? (
              <strong>{t("editing.isDuplicate", { name: state.duplicateOf.fileName })}</strong>
            ) : (
              <span className="small">{t("editing.uploaded")}</span>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
