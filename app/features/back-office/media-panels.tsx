import { useState } from "react";
import { useRevalidator, useSearchParams } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { fileSize } from "#app/ui/file-size.ts";
import type { Data } from "#domain/content-types/index.ts";
import { ORIGINAL, hasLicenceEnded, mediaLink, thumbnailOf } from "#domain/pictures.ts";
import { uploadMedia } from "../editing/api.ts";
import { DropZone } from "../editing/drop-zone.tsx";
import { Input } from "../forms/fields.tsx";
import { Submit } from "../forms/form.tsx";
import { Panel } from "./screen.tsx";

export function UploadPanel() {
  const t = useT();
  const { revalidate } = useRevalidator();
  const [isRestricted, setRestricted] = useState(false);
  const folder = useSearchParams()[0].get("folder") ?? "";
  const audience = isRestricted ? "professional" : "public";
  return (
    <Panel>
      <DropZone
        multiple
        send={(file, onProgress) =>
          uploadMedia(t, file, { audience, folder }, onProgress).finally(() => void revalidate())
        }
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
  media: { kind, size, width, height, original, ...rights },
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
        {original && (
          <a href={`${link}/${ORIGINAL}`} download>
            {t("office.mediaPanels.original", { size: fileSize(size, t.language) })}
          </a>
        )}
      </div>
      {hasLicenceEnded(rights) && <p className="note bad">{t("office.mediaPanels.licenceEnded")}</p>}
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

/** For the files that are ticked. */
export function DescribeFiles({ done }: { done: number | undefined }) {
  const t = useT();
  return (
    <details>
      <summary>{t("office.mediaPanels.describe")}</summary>
      <p className="small">{t("office.mediaPanels.emptyStays")}</p>
      <div className="actions">
        <Input name="folder" label={t("fields.folder")} />
        <Input name="keyword" label={t("office.mediaPanels.addKeyword")} />
        <Input name="credit" label={t("fields.credit")} />
        <Input name="licence" label={t("fields.licence")} />
        <Input name="licenceEnd" type="date" label={t("fields.licenceEnd")} />
        <Submit className="button quiet" name="step" value="describe">
          {t("editing.apply")}
        </Submit>
        {done !== undefined && <span role="status">{t("office.mediaPanels.described", { count: done })}</span>}
      </div>
    </details>
  );
}
