import { type ComponentProps, type KeyboardEvent, useRef, useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { usePathTo } from "#app/routing/root-data.ts";
import type { LinkChoice } from "#worker/services/addresses/link-choices.ts";
import { usePosted } from "./use-answer.ts";
import "./link-input.css";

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
  const box = useRef<HTMLDivElement>(null);
  const [hasTyped, setTyped] = useState(false);
  const q = value.trim();
  const isSearching = hasTyped && q.length > 1 && !isAddress(q);
  const question = isSearching ? { intent: "choices", q } : undefined;
  const { answer, isBehind } = usePosted<LinkChoice[]>(usePathTo()("office/link-data"), question, TYPING_PAUSE);
  const choices = isSearching ? answer : undefined;

  const moveFocus = (event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const stops = [...(box.current?.querySelectorAll<HTMLElement>("input, button") ?? [])];
    if (!step || stops.length < 2) return;
    event.preventDefault();
    stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
  };
  const choose = (link: string, title: string) => {
    onChange(link, title);
    box.current?.querySelector("input")?.focus();
  };

  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- It only hears the keys of its controls.
    <div className="link-input" ref={box} onKeyDown={moveFocus}>
      <input
        placeholder={t("editing.linkPlaceholder")}
        autoComplete="off"
        {...input}
        value={value}
        onChange={({ target }) => {
          setTyped(true);
          onChange(target.value);
        }}
      />
      {!!choices?.length && (
        <ul>
          {choices.map(({ link, title, kind }) => (
            <li key={link}>
              <button type="button" onClick={() => choose(link, title)}>
                {title} <span className="small">{kind}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
      {isSearching && (isBehind ?? choices?.length === 0) && (
        <p className="small" role="status">
          {t(isBehind ? "editing.searchFailed" : "editing.nothingFound")}
        </p>
      )}
    </div>
  );
}
