import { Image } from "@tiptap/extension-image";
import { Subscript } from "@tiptap/extension-subscript";
import { Superscript } from "@tiptap/extension-superscript";
import { TableKit } from "@tiptap/extension-table";
import { EditorContent, Extension, useEditor } from "@tiptap/react";
import { StarterKit } from "@tiptap/starter-kit";
import { useEffect, useRef, type ReactNode } from "react";
import { withLineBreaks } from "#app/ui/prose.tsx";
import { tidyPaste } from "./paste.ts";
import type { RichTextProps } from "./rich-text.tsx";
import { Toolbar } from "./toolbar.tsx";

// As much as the sanitiser lets through, so that editing one word drops nothing else.
const EXTENSIONS = [
  StarterKit.configure({
    heading: { levels: [2, 3, 4] },
    link: { openOnClick: false, HTMLAttributes: { target: null, rel: null } },
    code: false,
    codeBlock: false,
    trailingNode: false,
  }),
  TableKit,
  Image.configure({ inline: true }),
  Subscript,
  Superscript,
  Extension.create({
    name: "scope",
    addGlobalAttributes: () => [{ types: ["tableHeader"], attributes: { scope: { default: null } } }],
  }),
];

/** Reports nothing until someone changes something, so a text that is only opened stays as it was stored. */
export default function RichEditor({
  label,
  value,
  onChange,
  autoFocus = false,
  upload,
  children,
}: RichTextProps & { children: ReactNode }) {
  const shown = useRef(value);
  const editor = useEditor({
    extensions: EXTENSIONS,
    content: withLineBreaks(value),
    shouldRerenderOnTransaction: true,
    editorProps: {
      attributes: { class: "prose", role: "textbox", "aria-multiline": "true", "aria-label": label },
      transformPastedHTML: tidyPaste,
      handleDOMEvents: {
        // The editor would swallow Escape, which closes its dialog, and break the line for Ctrl-Enter, which saves.
        keydown({ dom }, event) {
          const isSaving = event.key === "Enter" && (event.ctrlKey || event.metaKey) && Boolean(dom.closest("dialog"));
          if (isSaving) event.preventDefault();
          if (isSaving) dom.closest("form")?.requestSubmit();
          return isSaving || event.key === "Escape";
        },
      },
    },
    onUpdate({ editor: changed }) {
      shown.current = changed.isEmpty ? "" : changed.getHTML();
      onChange(shown.current);
    },
  });
  // The editor's own `autofocus` runs on a timer, which can fire before React has put the editor on the page.
  // If that takes long, the editor is destroyed and made anew, and this runs again.
  useEffect(() => {
    if (autoFocus && !editor.isDestroyed) editor.commands.focus("end");
  }, [editor, autoFocus]);
  useEffect(() => {
    if (value === shown.current) return;
    shown.current = value;
    editor.commands.setContent(withLineBreaks(value), { emitUpdate: false });
  }, [editor, value]);

  return (
    <>
      <Toolbar editor={editor} upload={upload}>
        {children}
      </Toolbar>
      <EditorContent editor={editor} />
    </>
  );
}
