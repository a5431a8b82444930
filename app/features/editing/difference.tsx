import { diffWords } from "diff";
import { Fragment } from "react";
import { plainText } from "#domain/rich-text/plain-text.ts";

const MAX_EDITS = 1000;
const CONTEXT = 80;

const shortened = (same: string) =>
  same.length > 3 * CONTEXT ? `${same.slice(0, CONTEXT)} … ${same.slice(-CONTEXT)}` : same;

interface Props {
  before: string;
  after: string;
  isHtml?: boolean;
  /** Shows only one of the two, for setting them side by side. */
  side?: "before" | "after";
}

/** Word by word. Where only the markup differs, it shows the markup. */
export function Difference({ before, after, isHtml, side }: Props) {
  const readable = isHtml && plainText(before) !== plainText(after) ? plainText : String;
  const [old, now] = [readable(before), readable(after)];
  const whole = [
    { value: old, removed: true, added: false },
    { value: now, removed: false, added: true },
  ];
  const parts = (diffWords(old, now, { maxEditLength: MAX_EDITS }) ?? whole).filter(
    ({ added, removed }) => !(added && side === "before") && !(removed && side === "after"),
  );
  return (
    <p className="difference">
      {parts.map(({ added, removed, value }, index) =>
        added ? (
          // Without the arrow, a struck 4 beside a new 6 would read as 46.
          <Fragment key={index}>
            {parts[index - 1]?.removed && " → "}
            <ins>{value}</ins>
          </Fragment>
        ) : removed ? (
          <del key={index}>{value}</del>
        ) : (
          shortened(value)
        ),
      )}
    </p>
  );
}
