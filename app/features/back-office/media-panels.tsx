import { useState } from "react";
import { useRevalidator } from "react-router";
import type { Data } from "../../../worker/domain/content-types/index.ts";
import { mediaLink } from "../../../worker/domain/pictures.ts";
import { useSay } from "../../i18n/say.ts";
import { fileSize } from "../../ui/file-size.ts";
import { uploadMedia } from "../editing/api.ts";
import { DropZone } from "../editing/drop-zone.tsx";
import { thumbnailOf } from "../editing/media-dialog.tsx";
import { Panel } from "./screen.tsx";

export function UploadPanel() {
  const say = useSay();
  const { revalidate } = useRevalidator();
  const [isRestricted, setRestricted] = useState(false);
  const audience = isRestricted ? "professional" : "public";
  return (
    <Panel>
      <DropZone
        multiple
        send={(file, onProgress) =>
          uploadMedia(say.language, file, { audience }, onProgress).then(() => void revalidate())
        }
      />
      <label className="check">
        <input type="checkbox" checked={isRestricted} onChange={({ target }) => setRestricted(target.checked)} />
        {say("Neue Dateien nur für Fachkreise", "New files are for professionals only")}
      </label>
    </Panel>
  );
}

export function FilePanel({
  id,
  media: { kind, size, width, height },
  mayWrite,
}: {
  id: string;
  media: Data<"media">;
  mayWrite: boolean;
}) {
  const say = useSay();
  const { revalidate } = useRevalidator();
  const link = mediaLink(id);
  return (
    <Panel>
      <div className="chosen-file">
        {kind === "image" && <img src={thumbnailOf(link)} alt="" />}
        <a href={link} target="_blank">
          {link}
        </a>
        <span className="small">{width > 0 ? `${width} × ${height}` : fileSize(size, say.language)}</span>
      </div>
      {mayWrite && kind !== "image" && (
        <>
          <p>
            {say(
              "Eine neue Fassung behält die Adresse, auch in gedruckten QR-Codes.",
              "A new version keeps the address, in printed QR codes too.",
            )}
          </p>
          <DropZone
            only={kind}
            send={(file, onProgress) => uploadMedia(say.language, file, { replaces: id }, onProgress).then(revalidate)}
          />
        </>
      )}
    </Panel>
  );
}
