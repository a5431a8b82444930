import { Code } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { useHydrated } from "#app/routing/root-data.ts";
import { ToolButton } from "./tool-button.tsx";
import "./editing.css";

const RichEditor = lazy(() => import("./rich-editor.tsx"));

export interface RichTextProps {
  label: string;
  value: string;
  onChange: (html: string) => void;
  autoFocus?: boolean;
  /** Parameters for pictures that are uploaded into it from an item's form. */
  upload?: Record<string, string>;
}

/** The rich editor, or the HTML source. The source also stands in while the editor loads. */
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
        readOnly={!isSource}
        value={props.value}
        onChange={({ target }) => props.onChange(target.value)}
      />
    </>
  );
  return (
    <div className="rich-text">
      {isSource || !hydrated ? (
        source
      ) : (
        <Suspense fallback={source}>
          <RichEditor {...props}>{toggle}</RichEditor>
        </Suspense>
      )}
    </div>
  );
}
