import { useState } from "react";
import { ChoiceBox } from "#app/features/editing/choice-box.tsx";
import { CropButton } from "#app/features/editing/crop-dialog.tsx";
import { MediaDialog } from "#app/features/editing/media-dialog.tsx";
import { useChoices } from "#app/features/editing/use-choices.ts";
import { useT } from "#app/routing/messages.tsx";
import { choicesKey } from "#domain/content/walk.ts";
import { thumbnailOf } from "#domain/pictures.ts";
import type { Choice } from "#worker/services/content/choices.ts";
import { useValue, type WidgetProps } from "./context.ts";
import { Grouped, Labelled } from "./labelled.tsx";
import { SortableRows } from "./sortable-rows.tsx";

type Relation = WidgetProps<"relation" | "relations">;

/** With the title of each item that it has offered so far, since a search replaces the offer. */
function useOffer({ widget, path }: Relation) {
  const offer = useChoices(widget, useValue(path).choices[choicesKey(widget)]);
  const [known, setKnown] = useState(new Map<string, Choice>());
  const unknown = offer.choices.filter(({ id }) => !known.has(id));
  if (unknown.length > 0) setKnown(new Map([...known, ...unknown.map((one) => [one.id, one] as const)]));
  return { offer, choiceOf: (id: string): Choice => known.get(id) ?? { id, title: id } };
}

export function RelationPicker(props: Relation) {
  const { value, change } = useValue<string>(props.path);
  const { offer, choiceOf } = useOffer(props);
  return (
    <Labelled {...props}>
      {(control) => (
        <ChoiceBox
          {...offer}
          {...control}
          value={value ? choiceOf(value) : null}
          onChange={(chosen) => change(chosen?.id ?? "")}
        />
      )}
    </Labelled>
  );
}

export function RelationsPicker(props: Relation) {
  const t = useT();
  const { name, value: ids, change } = useValue<string[]>(props.path);
  const { offer, choiceOf } = useOffer(props);
  return (
    <Grouped {...props}>
      <SortableRows
        className="picked"
        keys={ids}
        titleOf={(index) => choiceOf(ids[index] ?? "").title}
        onArrange={(arrange) => change(arrange(ids))}
      >
        {(index, tools) => (
          <>
            {choiceOf(ids[index] ?? "").title} {tools}
          </>
        )}
      </SortableRows>
      <ChoiceBox
        {...offer}
        choices={offer.choices.filter(({ id }) => !ids.includes(id))}
        name={name}
        aria-label={t(props.widget.label)}
        placeholder={t("editing.typeToAdd")}
        value={null}
        onChange={(chosen) => chosen && change([...ids, chosen.id])}
      />
    </Grouped>
  );
}

export function FilePicker(props: WidgetProps<"file">) {
  const t = useT();
  const { value: link, change, upload, frame } = useValue<string>(props.path);
  const [isChoosing, setChoosing] = useState(false);
  const { accept, audience } = props.widget;
  return (
    <Grouped {...props}>
      <div className="chosen-file">
        {link &&
          (accept === "image" ? (
            <img src={thumbnailOf(link)} alt={t("office.itemForm.chosenPicture")} />
          ) : (
            <a href={link} target="_blank">
              {t("office.itemForm.openFile")}
            </a>
          ))}
        <button type="button" className="button quiet" onClick={() => setChoosing(true)}>
          {t("office.itemForm.choose")}
        </button>
        {accept === "image" && <CropButton link={link} frame={frame} onDone={change} />}
        {link && (
          <button type="button" className="link" onClick={() => change("")}>
            {t("office.common.remove")}
          </button>
        )}
      </div>
      {isChoosing && (
        <MediaDialog
          kind={accept}
          upload={audience ? { audience } : upload}
          onClose={() => setChoosing(false)}
          onChoose={(entry) => {
            change(entry.link);
            setChoosing(false);
          }}
        />
      )}
    </Grouped>
  );
}
