import { Code } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { useHydrated } from "#app/routing/root-data.ts";
import { Prose } from "#app/ui/prose.tsx";
import { LOST_SIGN } from "#domain/content/unreadable.ts";
import { ToolButton } from "./tool-button.tsx";
import "./editing.css";

// The Worker never renders it, and so does without its megabyte.
export const loadRichEditor = () =>
  import.meta.env.SSR ? Promise.reject(new Error("Browser only")) : import("./rich-editor.tsx");

export const RichEditor = lazy(loadRichEditor);

export interface RichTextProps {
  label: string;
  value: string;
  onChange: (html: string) => void;
  autoFocus?: boolean;
  /** Parameters for pictures that are uploaded into it from an item's form. */
  upload?: Record<string, string> | undefined;
  takesEmbeds?: boolean | undefined;
}

/** The rich editor, or the HTML source. The text itself stands in while the editor loads. */
export function RichText(props: RichTextProps) {
  const t = useT();
  const hydrated = useHydrated();
  const [isSource, setSource] = useState(false);
  const toggle = (
    <ToolButton
      label={t("editing.htmlSource")}
      icon={Code}
      aria-pressed={isSource}
      onClick={() => setSource(!isSource)}
    />
  );
  const source = (
    <>
      <div className="toolbar">{toggle}</div>
      <textarea
        aria-label={`${props.label} (HTML)`}
        spellCheck={false}

        value={props.value}
        onChange={({ target }) => props.onChange(target.value)}
      />
    </>
  );
  const standIn = (
    <>
      <div className="toolbar">{toggle}</div>
      <Prose text={props.value} className="stand-in" />
    </>
  );

  return (
    <div className="rich-text">
      {isSource ? (
        source
      ) : (
        <Suspense fallback={standIn}>{hydrated ? <RichEditor {...props}>{toggle}</RichEditor> : standIn}</Suspense>
      )}
      {props.value.includes(LOST_SIGN) && (
        <p className="note bad" role="alert">
          {t("editing.lostSign")}
        </p>
      )}
    </div>
  );
}
