import {
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  type UniqueIdentifier,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import {
  arrayMove,
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from "@dnd-kit/sortable";
import { ArrowDown, ArrowUp, GripVertical, X } from "lucide-react";
import { type ReactNode, useId } from "react";
import { ToolButton } from "#app/features/editing/tool-button.tsx";
import { useT } from "#app/routing/messages.tsx";
import type { MessageId } from "#domain/messages.ts";

export type Arrange = <Row>(rows: Row[]) => Row[];

interface Props {
  /** One for each row, which moves with it. */
  keys: string[];
  className: string;
  titleOf: (index: number) => string;
  onArrange: (arrange: Arrange) => void;
  children: (index: number, tools: ReactNode) => ReactNode;
}

/** The arrows are for those who cannot drag. At either end one stays focusable, and does nothing. */
function Row({ id, index, keys, titleOf, onArrange, children }: Props & { id: string; index: number }) {
  const t = useT();
  const { attributes, listeners, setNodeRef, setActivatorNodeRef, transform, transition, isDragging } = useSortable({
    id,
    attributes: { roleDescription: t("editing.dragHandle") },
  });
  const labelled = (action: MessageId) => `${t(action)}: ${titleOf(index)}`;
  const moveTo = (to: number) => ({
    "aria-disabled": keys[to] === undefined,
    onClick: () => keys[to] !== undefined && onArrange((rows) => arrayMove(rows, index, to)),
  });
  const tools = (
    <span className="row-tools">
      <ToolButton
        ref={setActivatorNodeRef}
        data-handle
        label={labelled("editing.drag")}
        icon={GripVertical}
        {...attributes}
        {...listeners}
      />
      <ToolButton label={labelled("editing.moveUp")} icon={ArrowUp} {...moveTo(index - 1)} />
      <ToolButton label={labelled("editing.moveDown")} icon={ArrowDown} {...moveTo(index + 1)} />
      <ToolButton
        label={labelled("office.common.remove")}
        icon={X}
        onClick={() => onArrange((rows) => rows.toSpliced(index, 1))}
      />
    </span>
  );
  return (
    <li
      ref={setNodeRef}
      data-dragged={isDragging || undefined}
      style={transform ? { transform: `translateY(${transform.y}px)`, transition } : undefined}
    >
      {children(index, tools)}
    </li>
  );
}

/** Rows that are ordered by dragging: with a mouse, a finger or the keyboard. */
export function SortableRows(props: Props) {
  const t = useT();
  const { keys, className, titleOf, onArrange } = props;
  const id = useId();
  const sensors = useSensors(
    useSensor(PointerSensor),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates }),
  );
  if (keys.length === 0) return null;
  type Dragging = { active: { id: UniqueIdentifier }; over?: { id: UniqueIdentifier } | null };
  const indexOf = (row: Dragging["active"]) => keys.indexOf(String(row.id));
  const position = ({ active, over }: Dragging) =>
    t("editing.dragPosition", {
      title: titleOf(indexOf(active)),
      position: indexOf(over ?? active) + 1,
      count: keys.length,
    });
  return (
    <DndContext
      id={id}
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{
        screenReaderInstructions: { draggable: t("editing.dragKeys") },
        announcements: {
          onDragStart: position,
          onDragOver: position,
          onDragEnd: position,
          onDragCancel: ({ active }) => position({ active }),
        },
      }}
      onDragEnd={({ active, over }) => over && onArrange((rows) => arrayMove(rows, indexOf(active), indexOf(over)))}
    >
      <SortableContext items={keys} strategy={verticalListSortingStrategy}>
        <ol className={className}>
          {keys.map((key, index) => (
            <Row key={key} id={key} index={index} {...props} />
          ))}
        </ol>
      </SortableContext>
    </DndContext>
  );
}
