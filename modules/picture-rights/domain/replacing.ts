import { type Data, imageLink, mediaIdOf, mediaLink, walk, type Widget, withValueAt } from "offizin";

/** An item's values with another picture in place of one. What was said of the old one in a place goes: its crop, size and own alt text. */
export function withOtherPicture<Values>(
  root: Widget,
  data: Values,
  old: string,
  other: { id: string; data: Data<"media"> },
): Values {
  const { width, height } = other.data;
  const tag = `<img src="${imageLink(other.id, 1024)}"${width > 0 ? ` width="${width}" height="${height}"` : ""} />`;
  let changed = data;
  for (const { widget, value, path } of walk(root, data)) {
    if (typeof value !== "string") continue;
    if (widget.kind === "file" && mediaIdOf(value) === old) {
      changed = withValueAt(changed, path, mediaLink(other.id));
      // A page's picture slot has its own alt texts beside its link.
      if (path.join() === "link" && "alt" in (data as object)) changed = withValueAt(changed, ["alt"], {});
    } else if (widget.kind === "html") {
      const html = value
        .replace(/<img [^>]*?\bsrc="([^"]*)"[^>]*>/g, (was, src: string) => (mediaIdOf(src) === old ? tag : was))
        .replace(/href="([^"]*)"/g, (was, href: string) =>
          mediaIdOf(href) === old ? `href="${mediaLink(other.id)}"` : was,
        );
      changed = withValueAt(changed, path, html);
    }
  }
  return changed;
}
