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
import type { ReactNode } from "react";
import { useT } from "#app/routing/messages.tsx";
import type { MessageId } from "#domain/messages.ts";
import type { Question } from "./asking.tsx";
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

interface Props {
  editor: Editor;
  isLine: boolean;
  asking: Question | undefined;
  ask: (question: Question | undefined) => void;
  children: ReactNode;
}

/** Bold and italic. */
const FORMATS_OF_A_LINE = FORMATS.slice(0, 2);

export function Toolbar({ editor, isLine, asking, ask, children }: Props) {
  const t = useT();
  const run = (command: Command) => () => void command(editor.chain().focus()).run();
  return (
    <div className="toolbar">
      {(isLine ? FORMATS_OF_A_LINE : FORMATS).map(([label, icon, command, active]) => (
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
      {!isLine && (
        <ToolButton
          label={t("editing.insertPicture")}
          icon={ImagePlus}
          onClick={() => {
            // The dialog gives the focus back to where it was, and that must be the text.
            editor.view.focus();
            ask("picture");
          }}
        />
      )}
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
        !isLine && (
          <ToolButton label={t("editing.insertTable")} icon={Table} onClick={run((chain) => chain.insertTable())} />
        )
      )}
      <ToolButton label={t("editing.undo")} icon={Undo2} onClick={run((chain) => chain.undo())} />
      <ToolButton label={t("editing.redo")} icon={Redo2} onClick={run((chain) => chain.redo())} />
      {children}
    </div>
  );
}
