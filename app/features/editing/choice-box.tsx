import { Combobox } from "@base-ui/react/combobox";
import { ChevronDown } from "lucide-react";
import type { ComponentProps } from "react";
import { useT } from "#app/routing/messages.tsx";
import { fold } from "#domain/folding.ts";
import type { Choice } from "#worker/services/content/choices.ts";
import "./editing.css";

interface Props extends Omit<ComponentProps<"input">, "value" | "onChange"> {
  choices: Choice[];
  value: Choice | null;
  onChange: (chosen: Choice | null) => void;
  /** Given if `choices` are the answer to a search. Otherwise they are filtered here. */
  onQuery?: ((q: string) => void) | undefined;
  /** Stands above the list. */
  note?: string | undefined;
}

/** Chooses one item, by typing or from its list. */
export function ChoiceBox({ choices, value, onChange, onQuery, note, ...input }: Props) {
  const t = useT();
  return (
    <Combobox.Root
      items={choices}
      value={value}
      autoHighlight
      filter={onQuery ? null : ({ title }: Choice, q) => fold(title).includes(fold(q))}
      itemToStringLabel={({ title }: Choice) => title}
      isItemEqualToValue={(one: Choice, other: Choice) => one.id === other.id}
      onValueChange={onChange}
      onInputValueChange={(q, { reason }) => onQuery?.(reason === "input-change" ? q : "")}
    >
      <div className="choice-box">
        <Combobox.Input placeholder={t("editing.typeToChoose")} maxLength={200} {...input} />
        <ChevronDown size={16} aria-hidden />
      </div>
      <Combobox.Portal>
        <Combobox.Positioner className="above-all" sideOffset={4} align="start">
          <Combobox.Popup className="editor popup">
            <Combobox.Status className="small">{note}</Combobox.Status>
            <Combobox.Empty className="small">{t("editing.nothingFound")}</Combobox.Empty>
            <Combobox.List aria-label={t("editing.suggestions")}>
              {(choice: Choice) => (
                <Combobox.Item key={choice.id} value={choice}>
                  {choice.title}
                </Combobox.Item>
              )}
            </Combobox.List>
          </Combobox.Popup>
        </Combobox.Positioner>
      </Combobox.Portal>
    </Combobox.Root>
  );
}
