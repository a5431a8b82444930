import { Slot } from "offizin/ui";
import renderers from "#site/slots/warnings.ts";
import type { Warning } from "../domain/warnings.ts";

export function Warnings(props: { of: Warning[]; heading?: "h2" | "h4" }) {
  return <Slot parts={renderers} {...props} />;
}
