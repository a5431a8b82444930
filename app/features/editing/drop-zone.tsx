import { Upload } from "lucide-react";
import { useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import type { MediaKind } from "#domain/content/fields.ts";
import { LIMITS, tooLarge } from "#domain/limits.ts";
import "./editing.css";

const ACCEPTED = { image: "image/*", document: ".pdf", video: "video/mp4,video/webm", font: ".woff2" };

interface Props {
  only?: MediaKind;
  multiple?: boolean;
  send: (file: File, onProgress: (share: number) => void) => Promise<unknown>;
}

/** Takes files that are dropped or chosen, and sends them one after another. */
export function DropZone({ only, multiple = false, send }: Props) {
  const t = useT();
  const [jobs, setJobs] = useState(new Map<File, number | Error>());

  async function take(files: File[]): Promise<void> {
    const report = (file: File, state: number | Error) => setJobs((all) => new Map(all).set(file, state));
    setJobs(
      (all) =>
        new Map([
          ...[...all].filter(([, state]) => typeof state === "number" && state < 1),
          ...files.map((file) => [file, 0] as const),
        ]),
    );
    for (const file of files) {
      const limit = file.type.startsWith("image/") ? LIMITS.upload : LIMITS.largeFile;
      const sending =
        file.size > limit
          ? Promise.reject(new Error(t(tooLarge(limit).reason)))
          : send(file, (share) => report(file, share * 0.95));
      await sending.then(
        () => report(file, 1),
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
            ) : state < 1 ? (
              <progress value={state} aria-label={name} />
            ) : (
              <span className="small">{t("editing.uploaded")}</span>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
