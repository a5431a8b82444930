import type { KeyboardEvent, MouseEvent } from "react";
import { useT } from "#app/routing/messages.tsx";
import { imageLink } from "#domain/pictures.ts";
import { useValue, type WidgetProps } from "./context.ts";
import { Grouped } from "./labelled.tsx";

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-5, 0],
  ArrowRight: [5, 0],
  ArrowUp: [0, -5],
  ArrowDown: [0, 5],
};

const percent = (share: number) => `${Math.min(100, Math.max(0, Math.round(share)))}%`;

/** Sets the point of a picture that every crop keeps, and shows a wide and a tall crop. */
export function FocalPointInput(props: WidgetProps) {
  const t = useT();
  const { id, value, change } = useValue<string>(props.path);
  const [x = 50, y = 50] = value ? value.split(" ").map((share) => Number.parseInt(share)) : [];
  const moveTo = (left: number, top: number) => change(`${percent(left)} ${percent(top)}`);

  function point({ currentTarget, clientX, clientY, detail }: MouseEvent): void {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    // A click that a key has made has no place.
    if (detail > 0) moveTo((100 * (clientX - left)) / width, (100 * (clientY - top)) / height);
  }

  function step(event: KeyboardEvent): void {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    moveTo(x + by[0], y + by[1]);
  }

  const src = imageLink(id, 1024);
  return (
    <Grouped {...props}>
      <div className="focal-point">
        <button type="button" aria-label={`${t(props.widget.label)}: ${x}% ${y}%`} onClick={point} onKeyDown={step}>
          <img src={src} alt="" />
          {value && <span style={{ left: `${x}%`, top: `${y}%` }} />}
        </button>
        {["wide", "tall"].map((crop) => (
          <img key={crop} src={src} alt="" data-crop={crop} style={{ objectPosition: value || undefined }} />
        ))}
      </div>
      {value && (
        <button type="button" className="link" onClick={() => change("")}>
          {t("office.common.remove")}
        </button>
      )}
    </Grouped>
  );
}
