import { useState } from "react";
import { createPortal } from "react-dom";
import Cropper, { type Area } from "react-easy-crop";
import { useT } from "#app/routing/messages.tsx";
import { Dialog } from "#app/ui/dialog.tsx";
import { type Crop, cropOf, imageLink, mediaIdOf, withCrop } from "#domain/pictures.ts";

interface Props {
  link: string;
  /** The place's width divided by its height. */
  shape: number;
  /** Gives the link with its crop. */
  onDone: (link: string) => void;
  onClose: () => void;
}

/** Where along the room that is left over a window lies, in percent. */
const positionOf = (start: number, length: number) => (length < 99.9 ? (100 * start) / (100 - length) : 50);

function areaOf({ x, y, zoom }: Crop, pictureShape: number, shape: number): Area {
  const [width, height] = [Math.min(1, shape / pictureShape), Math.min(1, pictureShape / shape)].map(
    (share) => (100 * share) / zoom,
  ) as [number, number];
  return { x: (x * (100 - width)) / 100, y: (y * (100 - height)) / 100, width, height };
}

const MOST_ZOOM = 4;

/** Crops a picture for one place. The library's picture stays as it is. */
function CropDialog({ link, shape, onDone, onClose }: Props) {
  const t = useT();
  const stored = cropOf(link);
  const src = imageLink(mediaIdOf(link) ?? "", 1024);
  const [pictureShape, setPictureShape] = useState<number>();
  const [offset, setOffset] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(1);
  const [area, setArea] = useState<Area>();
  const crop = area && { x: positionOf(area.x, area.width), y: positionOf(area.y, area.height), zoom };
  return createPortal(
    <Dialog title={t("editing.crop")} className="editor" onClose={onClose}>
      <div className="cropper">
        <img
          hidden
          src={src}
          alt=""
          onLoad={({ currentTarget }) => setPictureShape(currentTarget.naturalWidth / currentTarget.naturalHeight)}
        />
        {pictureShape && (
          <Cropper
            image={src}
            aspect={shape}
            crop={offset}
            zoom={zoom}
            maxZoom={MOST_ZOOM}
            keyboardStep={10}
            initialCroppedAreaPercentages={stored && areaOf(stored, pictureShape, shape)}
            cropperProps={{ role: "group", "aria-label": t("editing.cropKeys") }}
            onCropChange={setOffset}
            onZoomChange={setZoom}
            onCropAreaChange={setArea}
          />
        )}
      </div>
      <label className="field">
        {t("editing.zoom")}
        <input
          type="range"
          min={1}
          max={MOST_ZOOM}
          step={0.05}
          value={zoom}
          onChange={({ target }) => setZoom(target.valueAsNumber)}
        />
      </label>
      <p className="small">
        {t("editing.cropKeys")} {t("editing.cropNote")}
      </p>
      <div className="actions">
        <button type="button" className="button" disabled={!crop} onClick={() => onDone(withCrop(link, crop))}>
          {t("editing.apply")}
        </button>
        {stored && (
          <button type="button" className="button quiet" onClick={() => onDone(withCrop(link, undefined))}>
            {t("editing.removeCrop")}
          </button>
        )}
      </div>
    </Dialog>,
    document.body,
  );
}

/** For a picture of the library. `frame` is its place on the page, where that is known. */
export function CropButton({
  link,
  frame,
  onDone,
}: Pick<Props, "link" | "onDone"> & { frame?: Element | null | undefined }) {
  const t = useT();
  const [shape, setShape] = useState<number>();
  if (!mediaIdOf(link)) return null;
  const close = () => setShape(undefined);
  return (
    <>
      <button
        type="button"
        className="button quiet"
        onClick={() => setShape(frame ? frame.clientWidth / frame.clientHeight : 3 / 2)}
      >
        {t("editing.crop")}
      </button>
      {shape && (
        <CropDialog
          link={link}
          shape={shape}
          onClose={close}
          onDone={(cropped) => {
            close();
            onDone(cropped);
          }}
        />
      )}
    </>
  );
}
