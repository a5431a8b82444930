import { useState } from "react";
import { escapeHtml, plainText } from "../../../worker/domain/html.ts";
import { said } from "../../../worker/domain/refusal.ts";
import { useSay } from "../../i18n/say.ts";
import { Difference } from "./difference.tsx";
import { RichText } from "./rich-text.tsx";
import type { Wording } from "./use-text.ts";

interface Props {
  wording: Wording;
  onChange: (changes: Partial<Wording>) => void;
}

const ARROWS = {
  none: said("Keiner", "None"),
  orange: said("Orange", "Orange"),
  blue: said("Blau", "Blue"),
  red: said("Rot", "Red"),
};

export function ButtonFields({ wording, onChange }: Props) {
  const say = useSay();
  const [label, setLabel] = useState(plainText(wording.content));
  if (plainText(escapeHtml(label)) !== plainText(wording.content)) setLabel(plainText(wording.content));
  return (
    <div className="stack">
      <label className="field">
        {say("Text des Knopfs", "Button text")}
        <input
          autoFocus
          value={label}
          onChange={({ target }) => {
            setLabel(target.value);
            onChange({ content: escapeHtml(target.value) });
          }}
        />
      </label>
      <label className="field">
        {say("Link des Knopfs", "Button link")}
        <input
          placeholder="/kontakt, https://…"
          value={wording.description}
          onChange={({ target }) => onChange({ description: target.value })}
        />
      </label>
      <label className="field">
        {say("Pfeil", "Arrow")}
        <select value={wording.arrow} onChange={({ target }) => onChange({ arrow: target.value as Wording["arrow"] })}>
          {Object.entries(ARROWS).map(([value, name]) => (
            <option key={value} value={value}>
              {say(name)}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}

/** A page takes its meta title and description from its first header. */
export function TextFields({ wording, onChange, isHeader }: Props & { isHeader: boolean }) {
  const say = useSay();
  return (
    <div className="stack">
      <RichText label="Text" value={wording.content} onChange={(content) => onChange({ content })} autoFocus />
      <details open={isHeader}>
        <summary>{say("Für Suchmaschinen", "For search engines")}</summary>
        <label className="field">
          {say("Meta-Titel", "Meta title")}
          <input value={wording.title} onChange={({ target }) => onChange({ title: target.value })} />
        </label>
        <label className="field">
          {say("Meta-Beschreibung", "Meta description")}
          <textarea
            rows={2}
            value={wording.description}
            onChange={({ target }) => onChange({ description: target.value })}
          />
        </label>
      </details>
    </div>
  );
}

export function WordingDifference({ before, after }: { before: Wording; after: Wording }) {
  const changed = (["content", "title", "description", "arrow"] as const).filter(
    (name) => before[name] !== after[name],
  );
  return changed.map((name) => (
    <Difference key={name} before={before[name]} after={after[name]} isHtml={name === "content"} />
  ));
}
