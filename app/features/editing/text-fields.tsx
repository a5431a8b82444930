import { useId, useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { escapeHtml } from "#domain/html.ts";
import { plainText } from "#domain/rich-text/plain-text.ts";
import { Difference } from "./difference.tsx";
import { LinkInput } from "./link-input.tsx";
import { RichText } from "./rich-text.tsx";
import type { TextValues } from "./use-text.ts";

interface Props {
  values: TextValues;
  onChange: (changes: Partial<TextValues>) => void;
}

const ARROWS = {
  none: "editing.none",
  orange: "editing.orange",
  blue: "editing.blue",
  red: "editing.red",
} as const;

export function ButtonFields({ values, onChange }: Props) {
  const t = useT();
  const linkId = useId();
  const [label, setLabel] = useState(plainText(values.content));
  if (plainText(escapeHtml(label)) !== plainText(values.content)) setLabel(plainText(values.content));
  return (
    <div className="stack">
      <label className="field">
        {t("editing.buttonText")}
        <input
          autoFocus
          value={label}
          onChange={({ target }) => {
            setLabel(target.value);
            onChange({ content: escapeHtml(target.value) });
          }}
        />
      </label>
      <div className="field">
        <label htmlFor={linkId}>{t("editing.buttonLink")}</label>
        <LinkInput id={linkId} value={values.description} onChange={(description) => onChange({ description })} />
      </div>
      <label className="field">
        {t("editing.arrow")}
        <select
          value={values.arrow}
          onChange={({ target }) => onChange({ arrow: target.value as TextValues["arrow"] })}
        >
          {Object.entries(ARROWS).map(([value, name]) => (
            <option key={value} value={value}>
              {t(name)}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}

/** A page takes its meta title and description from its first header. */
export function TextFields({
  values,
  onChange,
  isHeader,
  autoFocus,
}: Props & { isHeader: boolean; autoFocus: boolean }) {
  const t = useT();
  return (
    <div className="stack">
      <RichText
        label={t("editing.text")}
        value={values.content}
        onChange={(content) => onChange({ content })}
        autoFocus={autoFocus}
      />
      <details open={isHeader}>
        <summary>{t("editing.forSearchEngines")}</summary>
        <label className="field">
          {t("editing.metaTitle")}
          <input value={values.title} onChange={({ target }) => onChange({ title: target.value })} />
        </label>
        <label className="field">
          {t("editing.metaDescription")}
          <textarea
            rows={2}
            value={values.description}
            onChange={({ target }) => onChange({ description: target.value })}
          />
        </label>
      </details>
    </div>
  );
}

export function TextDifference({ before, after }: { before: TextValues; after: TextValues }) {
  const changed = (["content", "title", "description", "arrow"] as const).filter(
    (name) => before[name] !== after[name],
  );
  return changed.map((name) => (
    <Difference key={name} before={before[name]} after={after[name]} isHtml={name === "content"} />
  ));
}
