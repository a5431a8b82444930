import { type Widget, type TypeName } from "offizin";
import { contentType } from "offizin/view";

const holdsAddress = (widget: Widget): boolean =>
  widget.kind === "line"
    ? widget.input === "email"
    : "fields" in widget && Object.values(widget.fields).some(holdsAddress);

/** What visitors or professionals read. Left out are settings, what only staff see, and types that hold someone's e-mail address. */
export function mayRead(type: TypeName): boolean {
  const { readers, writers, widget } = contentType(type);
  return readers !== "staff" && writers !== "settings:manage" && !holdsAddress(widget);
}

/** Of those, neither safety notices nor files. */
export const mayChange = (type: TypeName): boolean =>
  mayRead(type) && !contentType(type).urgent && !contentType(type).uploaded;
