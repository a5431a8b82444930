import type { Editor } from "@tiptap/react";
import { X } from "lucide-react";
import { type SyntheticEvent, useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { isSafeLink } from "#domain/addresses/links.ts";
import type { TypeName } from "#domain/content-types/index.ts";
import { type Embed, VIDEO } from "#domain/content/embeds.ts";
import { imageLink, mediaIdOf } from "#domain/pictures.ts";
import { embedAddress } from "#domain/video-embed.ts";
import type { MediaEntry } from "#worker/services/media/library.ts";
import { CARDS } from "../stories/cards.ts";
import { ChoiceBox } from "./choice-box.tsx";
import { LinkInput } from "./link-input.tsx";
import { MediaDialog } from "./media-dialog.tsx";
import type { RichTextProps } from "./rich-text.tsx";
import { ToolButton } from "./tool-button.tsx";
import { useChoices } from "./use-choices.ts";

// What the rich editor must ask before it can insert something.

export type Question = "link" | "picture" | "gallery" | "video" | { card: TypeName };

interface Props {
  editor: Editor;
  onDone: () => void;
}

function LinkField({ editor, onDone }: Props) {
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
    // With a suggestion marked, Enter takes that.
    if (event.key === "Enter" && !event.currentTarget.hasAttribute("aria-activedescendant")) apply(event);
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

function insertEmbed({ editor, onDone }: Props, embed: Embed): void {
  onDone();
  editor
    .chain()
    .focus()
    .insertContent([{ type: "embed", attrs: embed }, { type: "paragraph" }])
    .run();
}

function CancelButton({ editor, onDone }: Props) {
  const t = useT();
  const cancel = () => {
    editor.commands.focus();
    onDone();
  };
  return <ToolButton label={t("shell.close")} icon={X} onClick={cancel} />;
}

function VideoField({ upload, ...props }: Props & Pick<RichTextProps, "upload">) {
  const t = useT();
  const [link, setLink] = useState("");
  const [isChoosing, setChoosing] = useState(false);
  const isPlayable = embedAddress(link.trim()) !== undefined;
  const insert = (event: SyntheticEvent) => {
    event.preventDefault();
    if (isPlayable) insertEmbed(props, { kind: VIDEO, target: link.trim() });
  };
  return (
    <div className="toolbar-field">
      <input
        autoFocus
        aria-label={t("editing.videoLink")}
        placeholder={t("editing.videoLink")}
        value={link}
        onChange={({ target }) => setLink(target.value)}
        onKeyDown={(event) => event.key === "Enter" && insert(event)}
      />
      <button type="button" className="button quiet" disabled={!isPlayable} onClick={insert}>
        {t("editing.insert")}
      </button>
      <button type="button" className="button quiet" onClick={() => setChoosing(true)}>
        {t("editing.chooseFile")}
      </button>
      <CancelButton {...props} />
      {isChoosing && (
        <MediaDialog
          kind="video"
          upload={upload}
          onChoose={(file) => insertEmbed(props, { kind: VIDEO, target: file.link })}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
}

function CardField({ type, ...props }: Props & { type: TypeName }) {
  const t = useT();
  const found = useChoices({ to: type });
  return (
    <div className="toolbar-field">
      <ChoiceBox
        {...found}
        autoFocus
        aria-label={t(CARDS[type]?.label ?? "editing.insert")}
        value={null}
        onChange={(chosen) => chosen && insertEmbed(props, { kind: type, target: chosen.id })}
      />
      <CancelButton {...props} />
    </div>
  );
}

const imageOf = ({ id, link, width, height }: MediaEntry, ownAlt = "") => ({
  type: "image",
  attrs: {
    src: mediaIdOf(link) ? imageLink(id, 1024) : link,
    alt: ownAlt || undefined,
    ...(width > 0 && { width, height }),
  },
});

export function Asking({ question, upload, ...props }: Props & Pick<RichTextProps, "upload"> & { question: Question }) {
  if (question === "link") return <LinkField {...props} />;
  if (question === "video") return <VideoField upload={upload} {...props} />;
  if (typeof question === "object") return <CardField type={question.card} {...props} />;
  // Pictures side by side in one paragraph are a gallery.
  const insert = (images: object[]) => {
    props.onDone();
    props.editor.chain().focus().insertContent(images).run();
  };
  return (
    <MediaDialog
      kind="image"
      hasOwnAlt
      forText={!upload}
      upload={upload}
      onChoose={(entry, ownAlt) => insert([imageOf(entry, ownAlt)])}
      onChooseSeveral={question === "gallery" ? (entries) => insert(entries.map((entry) => imageOf(entry))) : undefined}
      onClose={props.onDone}
    />
  );
}
