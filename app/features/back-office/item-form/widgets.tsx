import { useState, type ComponentType, type ReactNode } from "react";
import { MediaDialog } from "#app/features/editing/media-dialog.tsx";
import { useT } from "#app/routing/messages.tsx";
import { isOneOf, mergeTables } from "#domain/collections.ts";
import type { Widget } from "#domain/content/fields.ts";
import { DEFAULT_LOCALE, localesOf, MARKETS, sourceOf, type Translated } from "#domain/locales.ts";
import type { Translator } from "#domain/messages.ts";
import { plainText } from "#domain/rich-text/plain-text.ts";
import inputs from "#site/slots/inputs.ts";
import type { MediaEntry } from "#worker/services/media/library.ts";
import { CodesInput } from "./codes.tsx";
import { blankRow, type ContainerProps, type Row, useValue, type WidgetProps } from "./context.ts";
import { FocalPointInput } from "./focal-point.tsx";
import { ChoiceInput, ChoicesInput, FlagInput, FolderInput, HtmlInput, LineInput, NumberInput } from "./inputs.tsx";
import { Grouped } from "./labelled.tsx";
import { Markets } from "./markets.tsx";
import { OtherLocales } from "./other-locales.tsx";
import { FilePicker, RelationPicker, RelationsPicker } from "./pickers.tsx";
import { type Arrange, SortableRows } from "./sortable-rows.tsx";
import { WhereInput, WhereNotInput } from "./where.tsx";

export function Fields({ widget, path }: ContainerProps) {
  const { value: kind } = useValue<string>([...path, "kind"]);
  const shown = Object.entries(widget.fields).filter(([, field]) => field.shownFor?.includes(kind) ?? true);
  return (
    <div className="fields">
      {shown.map(([name, field], index) => {
        const [nextName = "", next] = shown[index + 1] ?? [];
        if (field.standsBeside) return null;
        const own = <AnyWidget key={name} widget={field} path={[...path, name]} />;
        if (!next?.standsBeside) return own;
        return (
          <div key={name} className="pairs">
            {own}
            <AnyWidget widget={next} path={[...path, nextName]} />
          </div>
        );
      })}
    </div>
  );
}

/** The input for the selected language, with the fallback text as its hint. A market's text shows for all its locales. */
function Translation({ widget, path }: WidgetProps<"translated">) {
  const { value, locale, id, isInPlace } = useValue<Translated>(path);
  // The market is in the path or, for a market's settings, is the item's id.
  const market = [...path, id].find((key) => isOneOf(MARKETS, key));
  if (widget.perMarket && market)
    return localesOf([market]).map((one) => (
      <AnyWidget key={one} widget={widget.of} path={[...path, one]} suffix={one} />
    ));

  // With its own text blanked, the source is the locale that it would fall back on.
  const source = sourceOf({ ...value, [locale]: "" }, locale);
  const text = source && `${source}: ${widget.of.kind === "html" ? plainText(value[source] ?? "") : value[source]}`;
  const of = {
    ...widget.of,
    required: widget.required && locale === DEFAULT_LOCALE,
    ...(text && { hint: { text } }),
  };
  const input = (
    <AnyWidget
      key={locale}
      widget={of}
      path={[...path, locale]}
      suffix={locale}
      borrowed={isInPlace && source ? value[source] : undefined}
    />
  );
  if (!widget.isDirections) return input;
  return (
    <div className="directions">
      {input}
      <OtherLocales widget={widget} path={path} input={AnyWidget} />
    </div>
  );
}

/** What a folded row is called: its first value that says something. */
function titleOfRow({ fields }: ContainerProps["widget"], row: Row, t: Translator): string {
  const titles = Object.entries(fields).map(([name, field]) => {
    const option = field.kind === "choice" && field.options.find(({ value }) => value === row[name]);
    if (field.kind === "translated") return Object.values(row[name] as Translated)[0];
    return field.kind === "line" ? (row[name] as string) : option && t(option.label);
  });
  return titles.find(Boolean) || "";
}

const isFoldable = ({ fields }: ContainerProps["widget"]) =>
  Object.values(fields).some(
    (field) =>
      field.kind === "list" || field.kind === "choices" || (field.kind === "translated" && field.of.kind === "html"),
  );

function ListRow({
  widget,
  path,
  isNew,
  title,
  tools,
}: ContainerProps & { isNew: boolean; title: string; tools: ReactNode }) {
  const { hasProblemInside, mayWrite } = useValue<Row>(path);
  const [isOpen, setOpen] = useState(isNew || !mayWrite);
  if (hasProblemInside && !isOpen) setOpen(true);
  const fields = <Fields widget={widget} path={path} />;
  if (!isFoldable(widget))
    return (
      <>
        <span className="small">{Number(path.at(-1)) + 1}</span>
        {fields}
        {tools}
      </>
    );
  return (
    <>
      <button type="button" className="fold" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {title}
      </button>
      {tools}
      {isOpen && fields}
    </>
  );
}

function Rows(props: ContainerProps) {
  const t = useT();
  const { widget, path } = props;
  const { value: rows, change, upload } = useValue<Row[]>(path);
  // Keys move with their rows, so the focus and an open editor do too. New rows get negative ones.
  const [keys, setKeys] = useState(() => rows.map((_, index) => index));
  const [isChoosing, setChoosing] = useState(false);
  const arrange = (how: Arrange) => {
    change(how(rows));
    setKeys(how(keys));
  };
  const add = (added: Row[]) => {
    change([...rows, ...added]);
    setKeys([...keys, ...added.map((_, index) => Math.min(0, ...keys) - 1 - index)]);
    setChoosing(false);
  };
  const label = t(widget.row ?? "editing.entry");
  const titleOf = (index: number) =>
    isFoldable(widget) ? `${index + 1}. ${titleOfRow(widget, rows[index] ?? {}, t)}` : `${label} ${index + 1}`;
  // A list of mere pictures is filled from the library, several at a time.
  const [[name, first] = ["", widget], second] = Object.entries(widget.fields);
  const isOfPictures = !second && first.kind === "file" && first.accept === "image";
  const addPictures = (files: MediaEntry[]) => add(files.map(({ link }) => ({ [name]: link })));
  return (
    <Grouped {...props}>
      <SortableRows
        className={`list-rows ${isFoldable(widget) ? "large" : ""}`}
        keys={keys.map(String)}
        titleOf={titleOf}
        onArrange={arrange}
      >
        {(index, tools) => (
          <ListRow
            widget={widget}
            path={[...path, index]}
            isNew={Number(keys[index]) < 0}
            title={titleOf(index)}
            tools={tools}
          />
        )}
      </SortableRows>
      <p>
        <button
          type="button"
          className="button quiet"
          onClick={() => (isOfPictures ? setChoosing(true) : add([blankRow(widget)]))}
        >
          {t("office.itemForm.addRow", { label, lowerCaseLabel: label.toLowerCase() })}
        </button>
      </p>
      {isChoosing && (
        <MediaDialog
          kind="image"
          upload={upload}
          onChoose={(file) => addPictures([file])}
          onChooseSeveral={addPictures}
          onClose={() => setChoosing(false)}
        />
      )}
    </Grouped>
  );
}

function Group(props: ContainerProps) {
  return (
    <Grouped {...props}>
      <Fields {...props} />
    </Grouped>
  );
}

const WIDGETS = {
  line: LineInput,
  html: HtmlInput,
  number: NumberInput,
  money: NumberInput,
  flag: FlagInput,
  choice: ChoiceInput,
  choices: ChoicesInput,
  codes: CodesInput,

  file: FilePicker,
  relation: RelationPicker,
  relations: RelationsPicker,
  translated: Translation,
  group: Group,
  list: Rows,
  markets: (props: ContainerProps) => <Markets {...props} fields={Fields} />,
  hidden: () => null,
} satisfies Record<Widget["kind"], unknown>;

const CUSTOM_INPUTS = mergeTables<ComponentType<WidgetProps>>([
  { focalPoint: FocalPointInput, folder: FolderInput, where: WhereInput, whereNot: WhereNotInput },
  ...inputs,
]);

export function AnyWidget(props: WidgetProps) {
  const Component =
    CUSTOM_INPUTS[props.widget.customInput ?? ""] ?? (WIDGETS[props.widget.kind] as ComponentType<WidgetProps>);
  return <Component {...props} />;
}
