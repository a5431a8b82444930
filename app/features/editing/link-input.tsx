import { Autocomplete } from "@base-ui/react/autocomplete";
import { type ComponentProps, useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { usePathTo } from "#app/routing/root-data.ts";
import type { LinkChoice } from "#worker/services/addresses/link-choices.ts";
import { usePosted } from "./use-answer.ts";
import "./editing.css";

const TYPING_PAUSE = 150;

const isAddress = (typed: string) => /^([/#]|\w+:|[\w-]+\.[\w.-]+(\/|$))/.test(typed);

type Props = Omit<ComponentProps<"input">, "value" | "onChange"> & {
  value: string;
  /** A link that is chosen from the list comes with its title. */
  onChange: (link: string, title?: string) => void;
};

/** Takes an address, or words by which to find one of the site's own. */
export function LinkInput({ value, onChange, ...input }: Props) {
  const t = useT();

  const [isOpen, setOpen] = useState(false);
  const [hasTyped, setTyped] = useState(false);
  const q = value.trim();
  const isSearching = hasTyped && q.length > 1 && !isAddress(q);
  const question = isSearching ? { intent: "choices", q } : undefined;
  const { answer, isBehind } = usePosted<LinkChoice[]>(usePathTo()("office/link-data"), question, TYPING_PAUSE);
  const choices = isSearching ? answer : undefined;

  const note = isSearching && (isBehind ? "editing.searchFailed" : choices?.length === 0 && "editing.nothingFound");
  return (
    <Autocomplete.Root
      items={choices ?? []}
      filter={null}
      open={isSearching && isOpen}
      onOpenChange={setOpen}
      value={value}
      itemToStringValue={({ link }: LinkChoice) => link}
      onValueChange={(link, { reason }) => {
        // Escape closes the list or the text, and would otherwise empty the field.
        if (reason === "escape-key") return;
        setTyped(reason === "input-change");
        onChange(link, choices?.find((one) => one.link === link)?.title);
      }}
    >
      <Autocomplete.Input placeholder={t("editing.linkPlaceholder")} {...input} />
      <Autocomplete.Portal>
        <Autocomplete.Positioner className="above-all" sideOffset={4} align="start">
          <Autocomplete.Popup className="editor popup">
            <Autocomplete.Status className="small">{note && t(note)}</Autocomplete.Status>
            <Autocomplete.List aria-label={t("editing.suggestions")}>
              {(choice: LinkChoice) => (
                <Autocomplete.Item key={choice.link} value={choice}>
                  {choice.title} <span className="small">{choice.kind}</span>
                </Autocomplete.Item>
              )}
            </Autocomplete.List>
          </Autocomplete.Popup>
        </Autocomplete.Positioner>
      </Autocomplete.Portal>
    </Autocomplete.Root>
  );
}
