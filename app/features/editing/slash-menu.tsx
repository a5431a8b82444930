import { autoUpdate, flip, offset, shift, useFloating } from "@floating-ui/react-dom";
import type { ChainedCommands, Editor } from "@tiptap/react";
import { useEffect, useEffectEvent, useId, useState } from "react";
import { createPortal } from "react-dom";
import { useT } from "#app/routing/messages.tsx";
import type { TypeName } from "#domain/content-types/index.ts";
import { found } from "#domain/errors.ts";
import { fold } from "#domain/folding.ts";
import type { MessageId } from "#domain/messages.ts";
import { CARDS } from "../stories/cards.ts";
import type { Question } from "./asking.tsx";

type Entry = { label: MessageId } & ({ asks: Question } | { inserts: (chain: ChainedCommands) => ChainedCommands });

const IN_ANY_TEXT: Entry[] = [
  { label: "editing.heading", inserts: (chain) => chain.setHeading({ level: 2 }) },
  { label: "editing.bulletedList", inserts: (chain) => chain.toggleBulletList() },
  { label: "fields.picture", asks: "picture" },
  { label: "fields.gallery", asks: "gallery" },
  {
    label: "editing.table",
    inserts: (chain) =>
      // With a paragraph below it, to go on writing in.
      chain
        .command(({ tr, commands }) =>
          commands.insertContentAt(tr.selection.$from.after(), { type: "paragraph" }, { updateSelection: false }),
        )
        .insertTable(),
  },
  { label: "fields.callout", inserts: (chain) => chain.wrapIn("blockquote", { "data-callout": "note" }) },
];

const EMBEDS: Entry[] = [
  { label: "fields.video", asks: "video" },
  ...Object.entries(CARDS).map(([type, card]): Entry => ({
    label: found(card).label,
    asks: { card: type as TypeName },
  })),
];

/** What follows the slash, while the caret is in a paragraph of the top level that has nothing else. */
function commandAtCaret({ state: { selection }, isFocused }: Editor): string | undefined {
  const { parent, depth } = selection.$from;
  if (!isFocused || depth !== 1 || parent.type.name !== "paragraph" || parent.childCount !== 1) return undefined;
  return /^\/(\p{L}*)$/u.exec(parent.textContent)?.[1];
}

interface Props {
  editor: Editor;
  takesEmbeds: boolean | undefined;
  ask: (question: Question) => void;
}

function OpenMenu({
  editor,
  entries,
  ask,
  onDismiss,
}: Omit<Props, "takesEmbeds"> & { entries: Entry[]; onDismiss: () => void }) {
  const t = useT();
  const id = useId();
  const [marked, mark] = useState(0);
  const { $from } = editor.state.selection;
  const {
    refs: { setFloating },
    floatingStyles,
  } = useFloating({
    elements: { reference: editor.view.nodeDOM($from.before()) as HTMLElement },
    placement: "bottom-start",
    strategy: "fixed",
    middleware: [offset(4), flip(), shift({ padding: 8 })],
    whileElementsMounted: autoUpdate,
  });

  function choose(entry: Entry): void {
    const cleared = editor.chain().focus().deleteRange({ from: $from.start(), to: $from.end() });
    ("inserts" in entry ? entry.inserts(cleared) : cleared).run();
    if ("asks" in entry) ask(entry.asks);
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: entries.length - 1 }[event.key];
    if (step !== undefined) mark((marked + step) % entries.length);
    else if (event.key === "Enter" || event.key === "Tab") choose(found(entries[marked]));
    else if (event.key === "Escape") onDismiss();
    else return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
  // The focus stays in the text, which points to the marked entry.
  useEffect(() => {
    const { dom } = editor.view;
    dom.addEventListener("keydown", onKey, true);
    dom.setAttribute("aria-controls", id);
    dom.setAttribute("aria-activedescendant", `${id}-${marked}`);
    return () => {
      dom.removeEventListener("keydown", onKey, true);
      dom.removeAttribute("aria-controls");
      dom.removeAttribute("aria-activedescendant");
    };
  }, [editor, id, marked]);

  return createPortal(
    <div
      ref={setFloating}
      id={id}
      style={floatingStyles}
      className="editor popup"
      role="listbox"
      aria-label={t("editing.insert")}
    >
      {entries.map((entry, index) => (
        <div
          key={entry.label}
          id={`${id}-${index}`}
          role="option"
          tabIndex={-1}
          aria-selected={index === marked}
          data-highlighted={index === marked || undefined}
          onMouseDown={(event) => {
            event.preventDefault();
            choose(entry);
          }}
        >
          {t(entry.label)}
        </div>
      ))}
    </div>,
    document.body,
  );
}

/** A slash in an empty paragraph offers what can be inserted. Further letters narrow the list. */
export function SlashMenu({ takesEmbeds, ...props }: Props) {
  const t = useT();
  const typed = commandAtCaret(props.editor);
  const [isDismissed, setDismissed] = useState(false);
  if (typed === undefined && isDismissed) setDismissed(false);
  const entries = [...IN_ANY_TEXT, ...(takesEmbeds ? EMBEDS : [])].filter(({ label }) =>
    fold(t(label)).includes(fold(typed ?? "")),
  );
  if (typed === undefined || isDismissed || entries.length === 0) return null;
  return <OpenMenu key={typed} {...props} entries={entries} onDismiss={() => setDismissed(true)} />;
}
