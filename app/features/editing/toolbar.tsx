import type { ChainedCommands, Editor } from "@tiptap/react";
import {
  BetweenHorizontalEnd,
  BetweenVerticalEnd,
  Bold,
  Heading2,
  Heading3,
  ImagePlus,
  Italic,
  Link2,
  List,
  ListOrdered,
  Quote,
  Table,
  Redo2,
  Undo2,
  type LucideIcon,
} from "lucide-react";
import { useState, type ReactNode, type SyntheticEvent } from "react";
import { useT } from "#app/routing/messages.tsx";
import { isSafeLink } from "#domain/addresses/links.ts";
import type { MessageId } from "#domain/messages.ts";
import { imageLink } from "#domain/pictures.ts";
import type { MediaEntry } from "#worker/services/media/library.ts";
import { LinkInput } from "./link-input.tsx";
import { MediaDialog } from "./media-dialog.tsx";
import type { RichTextProps } from "./rich-text.tsx";
import { ToolButton } from "./tool-button.tsx";

type Command = (chain: ChainedCommands) => ChainedCommands;

const FORMATS: [MessageId, LucideIcon, Command, active: [string, object?]][] = [
  ["editing.bold", Bold, (chain) => chain.toggleBold(), ["bold"]],
  ["editing.italic", Italic, (chain) => chain.toggleItalic(), ["italic"]],
  ["editing.heading", Heading2, (chain) => chain.toggleHeading({ level: 2 }), ["heading", { level: 2 }]],
  ["editing.subheading", Heading3, (chain) => chain.toggleHeading({ level: 3 }), ["heading", { level: 3 }]],
  ["editing.bulletedList", List, (chain) => chain.toggleBulletList(), ["bulletList"]],
  ["editing.numberedList", ListOrdered, (chain) => chain.toggleOrderedList(), ["orderedList"]],
  ["editing.quote", Quote, (chain) => chain.toggleBlockquote(), ["blockquote"]],
];

const REMOVALS: [MessageId, Command][] = [
  ["editing.deleteRow", (chain) => chain.deleteRow()],
  ["editing.deleteColumn", (chain) => chain.deleteColumn()],
  ["editing.deleteTable", (chain) => chain.deleteTable()],
];

function LinkField({ editor, onDone }: { editor: Editor; onDone: () => void }) {
  const t = useT();
  const [typed, setHref] = useState(String(editor.getAttributes("link").href ?? ""));
  const href = typed.trim().replace(/^(?=[\w-]+(\.[\w-]+)+(\/|$))/, "https://");
  const [title, setTitle] = useState<string>();
  const [wasRefused, setRefused] = useState(false);
  const isUsable = href === "" || isSafeLink(href);
  // Mere words are a search.
  const isWrong = !isUsable && (wasRefused || /[:/]/.test(href));
  const apply = (event: SyntheticEvent) => {
    event.preventDefault();
    setRefused(!isUsable);
    if (!isUsable) return;
    const chain = editor.chain().focus().extendMarkRange("link");
    const isNew = editor.state.selection.empty && !editor.isActive("link");
    if (!href) chain.unsetLink().run();
    else if (isNew)
      chain.insertContent({ type: "text", text: title ?? href, marks: [{ type: "link", attrs: { href } }] }).run();
    else chain.setLink({ href }).run();
    onDone();
  };
  const onKey = (event: SyntheticEvent & { key: string }) => {
    if (event.key === "Enter") apply(event);
    if (event.key !== "Escape") return;
    event.preventDefault();
    editor.commands.focus();
    onDone();
  };
  return (
    <div className="toolbar-field">
      <LinkInput
        autoFocus
        aria-label={t("editing.linkTarget")}
        aria-invalid={isWrong}
        value={typed}
        onChange={(link, chosen) => {
          setHref(link);
          setTitle(chosen);
        }}
        onKeyDown={onKey}
      />
      <button type="button" className="button quiet" disabled={!isUsable} onClick={apply}>
        {t("editing.apply")}
      </button>
      {isWrong && <p className="problem">{t("editing.badLink")}</p>}
    </div>
  );
}

export function Toolbar({
  editor,
  upload,
  children,
}: { editor: Editor; children: ReactNode } & Pick<RichTextProps, "upload">) {
  const t = useT();
  const [asking, ask] = useState<"link" | "image">();
  const run = (command: Command) => () => void command(editor.chain().focus()).run();
  const insert = ({ id, width, height }: MediaEntry, ownAlt: string) => {
    ask(undefined);
    editor
      .chain()
      .focus()
      .setImage({ src: imageLink(id, 1024), alt: ownAlt || undefined, ...(width > 0 && { width, height }) })
      .run();
  };
  return (
    <div className="toolbar">
      {FORMATS.map(([label, icon, command, active]) => (
        <ToolButton
          key={label}
          label={t(label)}
          icon={icon}
          aria-pressed={editor.isActive(...active)}
          onClick={run(command)}
        />
      ))}
      <ToolButton
        label={t("editing.link")}
        icon={Link2}
        aria-pressed={editor.isActive("link")}
        onClick={() => ask(asking ? undefined : "link")}
      />
      <ToolButton
        label={t("editing.insertPicture")}
        icon={ImagePlus}
        onClick={() => {
          // The dialog gives the focus back to where it was, and that must be the text.
          editor.view.focus();
          ask("image");
        }}
      />
      {editor.isActive("table") ? (
        <>
          <ToolButton
            label={t("editing.addRow")}
            icon={BetweenHorizontalEnd}
            onClick={run((chain) => chain.addRowAfter())}
          />
          <ToolButton
            label={t("editing.addColumn")}
            icon={BetweenVerticalEnd}
            onClick={run((chain) => chain.addColumnAfter())}
          />
          {REMOVALS.map(([label, command]) => (
            <button key={label} type="button" className="tool-button" onClick={run(command)}>
              {t(label)}
            </button>
          ))}
        </>
      ) : (
        <ToolButton label={t("editing.insertTable")} icon={Table} onClick={run((chain) => chain.insertTable())} />
      )}
      <ToolButton label={t("editing.undo")} icon={Undo2} onClick={run((chain) => chain.undo())} />
      <ToolButton label={t("editing.redo")} icon={Redo2} onClick={run((chain) => chain.redo())} />
      {children}
      {asking === "link" && <LinkField editor={editor} onDone={() => ask(undefined)} />}
      {asking === "image" && (
        <MediaDialog
          kind="image"
          hasOwnAlt
          forText={!upload}
          upload={upload}
          onChoose={insert}
          onClose={() => ask(undefined)}
        />
      )}
    </div>
  );
}
