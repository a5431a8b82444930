import { Image } from "@tiptap/extension-image";
import { Subscript } from "@tiptap/extension-subscript";
import { Superscript } from "@tiptap/extension-superscript";
import { TableKit } from "@tiptap/extension-table";
import { Extension, Node } from "@tiptap/react";
import { StarterKit } from "@tiptap/starter-kit";
import { type Embed, embedKey } from "#domain/content/embeds.ts";
import type { Translator } from "#domain/messages.ts";
import { CARDS } from "../stories/cards.ts";

const attribute = (name: string) => ({
  default: null,
  parseHTML: (element: HTMLElement) => element.getAttribute(name),
});

/** As the page shows it, if it does. Otherwise a box that names it. */
function embedView(embed: Embed, label: string): HTMLElement {
  const shown = document.querySelector(`[data-embedded="${CSS.escape(embedKey(embed))}"]`);
  const view = Object.assign(document.createElement("div"), { className: "embed" });
  view.dataset.name = `${label}: ${embed.target}`;
  if (shown) view.append(Object.assign(shown.cloneNode(true) as HTMLElement, { inert: true, className: "" }));
  return view;
}

const embeds = (t: Translator) =>
  Node.create({
    name: "embed",
    atom: true,
    draggable: true,
    addAttributes: () => ({
      kind: { ...attribute("data-embed"), rendered: false },
      target: { ...attribute("data-target"), rendered: false },
    }),
    parseHTML: () => [{ tag: "hr[data-embed]", priority: 60 }],
    renderHTML: ({ node }) => [
      "hr",
      { "data-embed": node.attrs.kind as string, "data-target": node.attrs.target as string },
    ],
    addNodeView:
      () =>
      ({ node }) => ({
        dom: embedView(node.attrs as Embed, t(CARDS[node.attrs.kind as string]?.label ?? "fields.video")),
      }),
  });

/** As much as the sanitiser lets through, so that editing one word drops nothing else. */
export const extensionsFor = (t: Translator) => [
  Node.create({ name: "doc", topNode: true, content: "(block | embed)+" }),
  StarterKit.configure({
    document: false,
    heading: { levels: [2, 3, 4] },
    link: { openOnClick: false, HTMLAttributes: { target: null, rel: null } },
    code: false,
    codeBlock: false,
    trailingNode: false,
  }),
  TableKit,
  Image.extend({
    // One that follows the library has no alt text of its own, and must not be given an empty one when it is saved.
    addNodeView:
      () =>
      ({ node: { attrs } }) => ({
        dom: Object.assign(document.createElement("img"), {
          src: attrs.src as string,
          alt: (attrs.alt as string | null) ?? "",
        }),
      }),
  }).configure({ inline: true }),
  Subscript,
  Superscript,
  embeds(t),
  Extension.create({
    name: "furtherAttributes",
    addGlobalAttributes: () => [
      { types: ["tableHeader"], attributes: { scope: { default: null } } },
      { types: ["blockquote"], attributes: { "data-callout": attribute("data-callout") } },
    ],
  }),
];
