import { useState } from "react";
import { useRevalidator } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { fileSize } from "#app/ui/file-size.ts";
import type { Data } from "#domain/content-types/index.ts";
import { mediaLink, thumbnailOf } from "#domain/pictures.ts";
import { uploadMedia } from "../editing/api.ts";
import { DropZone } from "../editing/drop-zone.tsx";
import { Panel } from "./screen.tsx";

export function UploadPanel() {
  const t = useT();
  const { revalidate } = useRevalidator();
  const [isRestricted, setRestricted] = useState(false);
  const audience = isRestricted ? "professional" : "public";
  return (
    <Panel>
      <DropZone
        multiple
        send={(file, onProgress) => uploadMedia(t, file, { audience }, onProgress).then(() => void revalidate())}
      />
      <label className="check">
        <input type="checkbox" checked={isRestricted} onChange={({ target }) => setRestricted(target.checked)} />
        {t("office.mediaPanels.restrictNewFiles")}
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
  const t = useT();
  const { revalidate } = useRevalidator();
  const link = mediaLink(id);
  const release = useRootData().staff?.release?.id ?? "";
  return (
    <Panel>
      <div className="chosen-file">
        {kind === "image" && <img src={thumbnailOf(link)} alt="" />}
        <a href={link} target="_blank">
          {link}
        </a>
        <span className="small">{width > 0 ? `${width} × ${height}` : fileSize(size, t.language)}</span>
      </div>
      {mayWrite && kind !== "image" && (
        <>
          <p>{t("office.mediaPanels.replaceHint")}</p>
          <DropZone
            only={kind}
            send={(file, onProgress) => uploadMedia(t, file, { replaces: id, release }, onProgress).then(revalidate)}
          />
        </>
      )}
    </Panel>
  );
}
