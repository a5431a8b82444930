import { Suspense, useEffect, useLayoutEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { RichEditor, type RichTextProps } from "./rich-text.tsx";
import type { Point } from "./state.ts";

/** A text that is typed where it stands. */
export interface Writing extends RichTextProps {
  /** `plain` has no markup, and `lines` is plain with line breaks. */
  kind: "rich" | "plain" | "lines";
}

/** Whether a place is itself a heading or a label, and does not hold paragraphs. */
const isLine = (place: HTMLElement): boolean => !place.querySelector(":scope > :is(.prose, .embed)");

function PlainText({ kind, label, value, onChange, point }: Writing & { point: Point | undefined }) {
  const box = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (box.current && box.current.textContent !== value) box.current.textContent = value;
  }, [value]);
  useEffect(() => {
    const clicked = point && document.caretPositionFromPoint(point.left, point.top);
    box.current?.focus();
    if (clicked && box.current?.contains(clicked.offsetNode))
      getSelection()?.collapse(clicked.offsetNode, clicked.offset);
    else getSelection()?.collapse(box.current, box.current?.childNodes.length);
  }, [point]);
  return (
    <span
      ref={box}
      role="textbox"
      tabIndex={0}
      aria-label={label}
      aria-multiline={kind === "lines"}
      contentEditable="plaintext-only"
      onInput={({ currentTarget }) => onChange(currentTarget.textContent)}
    />
  );
}

/** Puts an element into a place, and hides what the place shows for as long as it is mounted. */
function Occupying({ place, host }: { place: HTMLElement; host: HTMLElement }) {
  useLayoutEffect(() => {
    place.prepend(host);
    place.toggleAttribute("data-writing", true);
    return () => {
      host.remove();
      place.removeAttribute("data-writing");
    };
  }, [place, host]);
  return null;
}

/** A plain text's element is copied, so that the typing has its type. */
function hostFor(place: HTMLElement, { kind }: Writing): HTMLElement {
  const shown = kind === "rich" ? null : place.querySelector(":scope > :is(h1, h2, h3, h4, p)");
  const host = (shown?.cloneNode() as HTMLElement | undefined) ?? document.createElement("div");
  host.dataset.surface = kind === "rich" && isLine(place) ? "line" : kind;
  return host;
}

/** Takes a text's place on the page. The text itself stays until the editor has loaded. */
export function Surface({
  place,
  tools,
  point,
  writing,
}: {
  place: HTMLElement;
  tools: HTMLElement;
  point: Point | undefined;
  writing: Writing;
}) {
  const [host] = useState(() => hostFor(place, writing));
  return createPortal(
    <Suspense>
      <Occupying place={place} host={host} />
      {writing.kind === "rich" ? (
        <RichEditor {...writing} autoFocus onPage={{ tools, point, isLine: host.dataset.surface === "line" }} />
      ) : (
        <PlainText {...writing} point={point} />
      )}
    </Suspense>,
    host,
  );
}
