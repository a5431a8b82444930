import { type DragEvent, useEffect, useEffectEvent, useRef } from "react";

/** The part that is being dragged, among the parts of `list`. */
let dragged: { list: string; id: string } | undefined;

interface Place {
  /** Parts move within their list alone. */
  list: string;
  id: string;
  next: string | undefined;
  onDrop: (id: string, before: string | undefined) => void;
}

/** Makes the element around some tools a place to drop other parts before or after, and gives the props of its own handle. */
export function useDragging({ list, id, next, onDrop }: Place) {
  const tools = useRef<HTMLDivElement>(null);

  const onDrag = useEffectEvent((event: globalThis.DragEvent) => {
    const part = event.currentTarget as HTMLElement;
    delete part.dataset.drop;
    if (dragged?.list !== list || dragged.id === id || event.type === "dragleave") return;
    event.preventDefault();
    const { left, top, width, height } = part.getBoundingClientRect();
    const isRow = [part.previousElementSibling, part.nextElementSibling].some(
      (other) => other?.getBoundingClientRect().top === top,
    );
    const isBefore = isRow ? event.clientX < left + width / 2 : event.clientY < top + height / 2;
    if (event.type === "drop") onDrop(dragged.id, isBefore ? id : next);
    else part.dataset.drop = (isRow ? ["right", "left"] : ["below", "above"])[Number(isBefore)];
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      tools.current?.parentElement?.addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  const handle = {
    draggable: true,
    onDragStart: ({ dataTransfer }: DragEvent) => {
      dragged = { list, id };
      dataTransfer.effectAllowed = "move";
      dataTransfer.setData("text/plain", id);
    },
    onDragEnd: () => (dragged = undefined),
  };
  return { tools, handle };
}
