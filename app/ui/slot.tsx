import type { ComponentType } from "react";

/** Renders what the modules have put in a slot, each with the other props. */
export function Slot<Props extends object>({
  parts,
  ...props
}: Props & { parts: readonly ComponentType<NoInfer<Omit<Props, "parts">>>[] }) {
  return parts.map((Part, index) => <Part key={index} {...props} />);
}
