import { useState } from "react";
import { MediaDialog } from "#app/features/editing/media-dialog.tsx";
import { useT } from "#app/routing/messages.tsx";
import { thumbnailOf } from "#domain/pictures.ts";
import { useValue, type WidgetProps } from "./context.ts";
import { Grouped, Labelled } from "./labelled.tsx";
import { RowTools } from "./row-tools.tsx";
import { useChoices } from "./use-choices.tsx";

type Relation = WidgetProps<"relation" | "relations">;

export function RelationPicker(props: Relation) {
  const { value, change, choices: given } = useValue<string>(props.path);
  const { choices, search, titleOf } = useChoices(props.widget, given);
  const options =
    !value || choices.some(({ id }) => id === value) ? choices : [{ id: value, title: titleOf(value) }, ...choices];
  return (
    <Labelled {...props}>
      {(control) => (
        <>
          <select {...control} value={value} onChange={({ target }) => change(target.value)}>
            <option value="">–</option>
            {options.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
          {search}
        </>
      )}
    </Labelled>
  );
}

export function RelationsPicker(props: Relation) {
  const t = useT();
  const { name, value: ids, change, choices } = useValue<string[]>(props.path);
  const [next, setNext] = useState("");
  const { choices: all, search, titleOf } = useChoices(props.widget, choices);
  // On leaving the field rather than on each change, since arrow keys change a closed select at every step.
  const add = () => {
    if (next) change([...ids, next]);
    setNext("");
  };
  return (
    <Grouped {...props}>
      {ids.length > 0 && (
        <ol className="picked">
          {ids.map((id, index) => {
            const title = titleOf(id);
            return (
              <li key={id}>
                {title}{" "}
                <RowTools
                  title={title}
                  index={index}
                  length={ids.length}
                  onArrange={(arrange) => change(arrange(ids))}
                />
              </li>
            );
          })}
        </ol>
      )}
      {search}
      <div className="search-field">
        <select
          name={name}
          aria-label={t(props.widget.label)}
          value={next}
          onChange={({ target }) => setNext(target.value)}
          onBlur={add}
        >
          <option value="">–</option>
          {all
            .filter(({ id }) => !ids.includes(id))
            .map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
        </select>
        <button type="button" className="button quiet" onClick={add}>
          {t("office.itemForm.add")}
        </button>
      </div>
    </Grouped>
  );
}

export function FilePicker(props: WidgetProps<"file">) {
  const t = useT();
  const { value: link, change, upload } = useValue<string>(props.path);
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
