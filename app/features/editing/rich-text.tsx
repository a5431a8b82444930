import { Code } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { useSay } from "../../i18n/say.ts";
import { useHydrated } from "../../routing/site.ts";
import { ToolButton } from "./tool-button.tsx";
import "../../ui/styles/editing.css";

const RichEditor = lazy(() => import("./rich-editor.tsx"));

export interface RichTextProps {
  label: string;
  value: string;
  onChange: (html: string) => void;
  autoFocus?: boolean;
}

/** The rich editor, or the HTML source. The source also stands in while the editor loads. */
export function RichText(props: RichTextProps) {
  const say = useSay();
  const hydrated = useHydrated();
  const [isSource, setSource] = useState(false);
  const toggle = (
    <ToolButton
      label={say("HTML-Quelltext", "HTML source")}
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
