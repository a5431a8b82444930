import { ArrowDown, ArrowUp, X } from "lucide-react";
import { ToolButton } from "#app/features/editing/tool-button.tsx";
import { useT } from "#app/routing/messages.tsx";

export type Arrange = <Row>(rows: Row[]) => Row[];

interface Props {
  title: string;
  index: number;
  length: number;
  onArrange: (arrange: Arrange) => void;
}

/** Ordering by buttons works by keyboard, mouse and finger alike. At either end a button stays focusable, and does nothing. */
export function RowTools({ title, index, length, onArrange }: Props) {
  const t = useT();
  const moveTo = (to: number) => ({
    "aria-disabled": to < 0 || to >= length,
    onClick: () =>
      to >= 0 &&
      to < length &&
      onArrange((rows) => rows.toSpliced(index, 1).toSpliced(to, 0, ...rows.slice(index, index + 1))),
  });
  return (
    <span className="row-tools">
      <ToolButton label={`${t("editing.moveUp")}: ${title}`} icon={ArrowUp} {...moveTo(index - 1)} />
      <ToolButton label={`${t("editing.moveDown")}: ${title}`} icon={ArrowDown} {...moveTo(index + 1)} />
      <ToolButton
        label={`${t("office.common.remove")}: ${title}`}
        icon={X}
        onClick={() => onArrange((rows) => rows.toSpliced(index, 1))}
      />
    </span>
  );
}
