import type { ComponentProps } from "react";
import { useRootData } from "#app/routing/root-data.ts";
import { Icon } from "#app/ui/icons.tsx";
import { Image } from "#app/ui/image.tsx";
import { AnyLink } from "#app/ui/link.tsx";
import { Prose, displayed, inlined } from "#app/ui/prose.tsx";
import { withUnbrokenNumbers } from "#domain/html.ts";
import type { ButtonBlock, ImageBlock, TextBlock } from "#domain/view/compose.ts";
import { EditButton } from "../editing/controls.tsx";

const useEditable = () => (useRootData().staff?.editableLocales.length ? "editable" : "");

/** For staff, a block names itself, so that one of its sentences can be marked. */
const useName = (type: "text" | "image", block: { id: string } | undefined) =>
  useRootData().staff && block ? { "data-shows": `${type}/${block.id}` } : undefined;

export function Text({ block, className = "" }: { block: TextBlock | undefined; className?: string }) {
  const editable = useEditable();
  const name = useName("text", block);
  if (!block) return null;
  if (!editable) return <Prose text={block.html} lang={block.lang} className={className} {...name} />;
  return (
    <div className={`${editable} ${className}`} {...name} data-empty={!block.html || undefined}>
      <Prose text={block.html} lang={block.lang} />
      <EditButton kind="text" id={block.id} isEmpty={!block.html} note={block.borrowedFrom} />
    </div>
  );
}

interface LineProps {
  block: TextBlock | undefined;
  as: "h1" | "h2" | "h3" | "p" | "span" | "figcaption";
  className?: string;
}

/** A block that is a heading or a single line. */
export function Line({ block, as: Tag, className }: LineProps) {
  const editable = useEditable();
  const { locale } = useRootData();
  const name = useName("text", block);
  if (!block) return null;
  const html = { __html: withUnbrokenNumbers(inlined(displayed(block.html, locale))) };
  if (!editable) return <Tag className={className} lang={block.lang} dangerouslySetInnerHTML={html} {...name} />;
  return (
    <Tag className={`${editable} ${className ?? ""}`} {...name} data-empty={!block.html || undefined}>
      <span lang={block.lang} dangerouslySetInnerHTML={html} />
      <EditButton kind="text" id={block.id} isEmpty={!block.html} note={block.borrowedFrom} />
    </Tag>
  );
}

export function LinkButton({
  block,
  className = "link-button",
}: {
  block: ButtonBlock | undefined;
  className?: string;
}) {
  const editable = useEditable();
  const isWhole = block?.href && block.html;
  const name = useName("text", block);
  if (!block || !(isWhole || editable)) return null;
  return (
    <p className={`button-row ${editable}`} {...name} data-empty={!isWhole || undefined}>
      {isWhole && (
        <AnyLink href={block.href} className={className} data-arrow={block.arrow}>
          <span
            lang={block.lang}
            dangerouslySetInnerHTML={{ __html: inlined(block.html).replace(/<\/?a\b[^>]*>/g, "") }}
          />
          {block.arrow !== "none" && <Icon name="arrow" />}
        </AnyLink>
      )}
      <EditButton kind="text" id={block.id} isEmpty={!isWhole} note={block.borrowedFrom} />
    </p>
  );
}

type SlotProps = { block: ImageBlock | undefined } & Omit<ComponentProps<typeof Image>, "picture">;

export function ImageSlot({ block, className = "", ...image }: SlotProps) {
  const name = useName("image", block);
  if (!block) return null;
  // Drawings of plants and products stand whole on the paper. Everything else fills its frame.
  const fit = /\/(ingredients|products)\//.test(block.picture?.src ?? "") ? "plate" : "";
  return (
    <div className={`frame ${fit} ${className}`} {...name}>
      <Image picture={block.picture} {...image} />
      <EditButton kind="image" id={block.id} isEmpty={!block.picture} />
    </div>
  );
}
