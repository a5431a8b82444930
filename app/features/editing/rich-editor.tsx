import { EditorContent, useEditor } from "@tiptap/react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { useT } from "#app/routing/messages.tsx";
import { withLineBreaks } from "#app/ui/prose.tsx";
import { Asking, type Question } from "./asking.tsx";
import { extensionsFor } from "./extensions.ts";
import { tidyPaste } from "./paste.ts";
import type { RichTextProps } from "./rich-text.tsx";
import { SlashMenu } from "./slash-menu.tsx";
import type { Point } from "./state.ts";
import { Toolbar } from "./toolbar.tsx";

/** For an editor that stands in a text's own place. */
export interface OnPage {
  /** Where its tools go. */
  tools: HTMLElement;
  /** A heading or a label, which has neither paragraphs nor lists. */
  isLine: boolean;
  /** Where the text was clicked. */
  point: Point | undefined;
}

/** Reports nothing until someone changes something, so a text that is only opened stays as it was stored. */
export default function RichEditor({
  label,
  value,
  onChange,
  autoFocus = false,
  upload,
  takesEmbeds,
  onPage,
  children,
}: RichTextProps & { onPage?: OnPage; children?: ReactNode }) {
  const t = useT();
  const shown = useRef(value);
  const [extensions] = useState(() => extensionsFor(t));
  const [asking, ask] = useState<Question>();
  const { isLine = false, point } = onPage ?? {};
  const editor = useEditor({
    extensions,
    content: withLineBreaks(value),
    shouldRerenderOnTransaction: true,
    enableInputRules: !isLine,
    editorProps: {
      attributes: { class: isLine ? "" : "prose", role: "textbox", "aria-multiline": "true", "aria-label": label },
      transformPastedHTML: tidyPaste,
      // These keys close or save the text. Returning true only keeps the editor from taking them.
      handleDOMEvents: {
        keydown: (_, event) =>
          event.key === "Escape" ||
          (event.key === "Enter" && (event.ctrlKey || event.metaKey || (isLine && !event.shiftKey))),
      },
    },
    onUpdate({ editor: changed }) {
      // An embed or a table is followed by an empty paragraph to go on writing in.
      shown.current = changed.getHTML().replace(/(<p><\/p>)+$/, "");
      onChange(shown.current);
    },
  });
  // The editor's own `autofocus` runs on a timer, which can fire before React has put the editor on the page.
  // If that takes long, the editor is destroyed and made anew, and this runs again.
  useEffect(() => {
    if (!autoFocus || editor.isDestroyed) return;
    const clicked = point && editor.view.posAtCoords(point)?.pos;
    editor.commands.focus(clicked ?? "end", { scrollIntoView: clicked === undefined });
    editor.view.focus();
  }, [editor, autoFocus, point]);
  useEffect(() => {
    if (value === shown.current) return;
    shown.current = value;
    editor.commands.setContent(withLineBreaks(value), { emitUpdate: false });
  }, [editor, value]);
  const toolbar = (
    <Toolbar editor={editor} isLine={isLine} ask={ask} asking={asking}>
      {children}
      {asking && <Asking editor={editor} question={asking} upload={upload} onDone={() => ask(undefined)} />}
    </Toolbar>
  );
  return (
    <>
      {onPage ? createPortal(toolbar, onPage.tools) : toolbar}
      <EditorContent editor={editor} />
      {!isLine && <SlashMenu editor={editor} takesEmbeds={takesEmbeds} ask={ask} />}
    </>
  );
}
