import { useT } from "#app/routing/messages.tsx";
import { usePathTo } from "#app/routing/root-data.ts";
import { escapeHtml } from "#domain/html.ts";
import type { Locale } from "#domain/locales.ts";
import { plainText } from "#domain/rich-text/plain-text.ts";
import type { Pair } from "#domain/translation/memory.ts";
import { differingNumbers } from "#domain/translation/numbers.ts";
import { usePosted } from "../editing/use-answer.ts";

// What stands beside a text while it is translated.

export function NumberCheck({
  source,
  from,
  text,
  locale,
  isHtml,
}: {
  source: string;
  from: Locale;
  text: string;
  locale: Locale;
  isHtml: boolean;
}) {
  const t = useT();
  const words = isHtml ? plainText : String;
  const differing = source && text && differingNumbers(words(source), from, words(text), locale);
  return (
    differing && (
      <p className="note bad" role="status">
        {t("editing.numbersDiffer", differing)}
      </p>
    )
  );
}

interface Props {
  source: string;
  isHtml: boolean;
  pairs: Pair[];
  /** Gets the source with these sentences in their earlier translation. */
  onUse: (text: string) => void;
}

export function Proposals({ source, isHtml, pairs, onUse }: Props) {
  const t = useT();
  const spelled = (text: string) => (isHtml ? escapeHtml(text).replaceAll("&quot;", '"') : text);
  const filledIn = () => pairs.reduce((text, [from, to]) => text.replaceAll(spelled(from), () => spelled(to)), source);
  return (
    pairs.length > 0 && (
      <div className="note proposals">
        <strong>{t("editing.translatedBefore")}</strong>
        {pairs.map(([from, to]) => (
          <p key={from}>
            {to} <span className="small">({from})</span>
          </p>
        ))}
        <button type="button" className="link" onClick={() => onUse(filledIn())}>
          {t("editing.startFromThese")}
        </button>
      </div>
    )
  );
}

export function TextProposals({ locale, ...props }: Pick<Props, "source" | "onUse"> & { locale: Locale }) {
  const question = { intent: "proposals", locale, source: props.source };
  const { answer = [] } = usePosted<Pair[]>(usePathTo()("office/translation-data"), question, 0);
  return <Proposals {...props} pairs={answer} isHtml />;
}
