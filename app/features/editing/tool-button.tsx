import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

export function ToolButton({
  label,
  icon: Symbol,
  ...rest
}: { label: string; icon: LucideIcon } & ComponentProps<"button">) {
  return (
    <button type="button" className="tool-button" aria-label={label} title={label} {...rest}>
      <Symbol size={17} aria-hidden />
    </button>
  );
}
