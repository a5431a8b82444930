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
  Undo2,
  type LucideIcon,
} from "lucide-react";
import { useState, type ReactNode, type SyntheticEvent } from "react";
import { isSafeLink } from "../../../worker/domain/links.ts";
import { imageLink } from "../../../worker/domain/pictures.ts";
import { said, type Said } from "../../../worker/domain/refusal.ts";
import { useSay } from "../../i18n/say.ts";
import type { MediaEntry } from "./api.ts";
import { MediaDialog } from "./media-dialog.tsx";
import { ToolButton } from "./tool-button.tsx";

type Command = (chain: ChainedCommands) => ChainedCommands;

const FORMATS: [Said, LucideIcon, Command, active: [string, object?]][] = [
  [said("Fett", "Bold"), Bold, (chain) => chain.toggleBold(), ["bold"]],
  [said("Kursiv", "Italic"), Italic, (chain) => chain.toggleItalic(), ["italic"]],
  [said("Überschrift", "Heading"), Heading2, (chain) => chain.toggleHeading({ level: 2 }), ["heading", { level: 2 }]],
  [
    said("Zwischenüberschrift", "Subheading"),
    Heading3,
    (chain) => chain.toggleHeading({ level: 3 }),
    ["heading", { level: 3 }],
  ],
  [said("Aufzählung", "Bulleted list"), List, (chain) => chain.toggleBulletList(), ["bulletList"]],
  [said("Nummerierte Liste", "Numbered list"), ListOrdered, (chain) => chain.toggleOrderedList(), ["orderedList"]],
  [said("Zitat", "Quote"), Quote, (chain) => chain.toggleBlockquote(), ["blockquote"]],
];

const REMOVALS: [Said, Command][] = [
  [said("Zeile löschen", "Delete row"), (chain) => chain.deleteRow()],
  [said("Spalte löschen", "Delete column"), (chain) => chain.deleteColumn()],
  [said("Tabelle löschen", "Delete table"), (chain) => chain.deleteTable()],
];

function LinkField({ editor, onDone }: { editor: Editor; onDone: () => void }) {
  const say = useSay();
  const [typed, setHref] = useState(String(editor.getAttributes("link").href ?? ""));
  const href = typed.replace(/^(?=[\w-]+(\.[\w-]+)+(\/|$))/, "https://");
  const isUsable = href === "" || isSafeLink(href);
  const apply = (event: SyntheticEvent) => {
    event.preventDefault();
    if (!isUsable) return;
    const chain = editor.chain().focus().extendMarkRange("link");
    const isNew = editor.state.selection.empty && !editor.isActive("link");
    if (!href) chain.unsetLink().run();
    else if (isNew) chain.insertContent({ type: "text", text: href, marks: [{ type: "link", attrs: { href } }] }).run();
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
      <input
        autoFocus
        aria-label={say("Ziel des Links", "Link target")}
        aria-invalid={!isUsable}
        placeholder="/kontakt, https://…"
        value={typed}
        onChange={({ target }) => setHref(target.value.trim())}
        onKeyDown={onKey}
      />
      <button type="button" className="button quiet" disabled={!isUsable} onClick={apply}>
        {say("Übernehmen", "Apply")}
      </button>
      {!isUsable && (
        <p className="problem">
          {say(
            "Ein Link beginnt mit /, https://, mailto: oder tel:.",
            "A link starts with /, https://, mailto: or tel:.",
          )}
        </p>
      )}
    </div>
  );
}

export function Toolbar({ editor, children }: { editor: Editor; children: ReactNode }) {
  const say = useSay();
  const [asking, ask] = useState<"link" | "image">();
  const run = (command: Command) => () => void command(editor.chain().focus()).run();
  const insert = ({ id, alt, width, height }: MediaEntry) => {
    ask(undefined);
    editor
      .chain()
      .focus()
      .setImage({ src: imageLink(id, 1024), alt, ...(width > 0 && { width, height }) })
      .run();
  };
  return (
    <div className="toolbar">
      {FORMATS.map(([label, icon, command, active]) => (
        <ToolButton
          key={label.en}
          label={say(label)}
          icon={icon}
          aria-pressed={editor.isActive(...active)}
          onClick={run(command)}
        />
      ))}
      <ToolButton
        label="Link"
        icon={Link2}
        aria-pressed={editor.isActive("link")}
        onClick={() => ask(asking ? undefined : "link")}
      />
      <ToolButton label={say("Bild einfügen", "Insert picture")} icon={ImagePlus} onClick={() => ask("image")} />
      {editor.isActive("table") ? (
        <>
          <ToolButton
            label={say("Zeile anfügen", "Add row")}
            icon={BetweenHorizontalEnd}
            onClick={run((chain) => chain.addRowAfter())}
          />
          <ToolButton
            label={say("Spalte anfügen", "Add column")}
            icon={BetweenVerticalEnd}
            onClick={run((chain) => chain.addColumnAfter())}
          />
          {REMOVALS.map(([label, command]) => (
            <button key={label.en} type="button" className="tool-button" onClick={run(command)}>
              {say(label)}
            </button>
          ))}
        </>
      ) : (
        <ToolButton
          label={say("Tabelle einfügen", "Insert table")}
          icon={Table}
          onClick={run((chain) => chain.insertTable())}
        />
      )}
      <ToolButton label={say("Rückgängig", "Undo")} icon={Undo2} onClick={run((chain) => chain.undo())} />
      {children}
      {asking === "link" && <LinkField editor={editor} onDone={() => ask(undefined)} />}
      {asking === "image" && <MediaDialog kind="image" forText onChoose={insert} onClose={() => ask(undefined)} />}
    </div>
  );
}
