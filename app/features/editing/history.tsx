import { useState, type ReactNode } from "react";
import { useT } from "#app/routing/messages.tsx";
import { Time } from "#app/ui/time.tsx";

interface Props<Entry> {
  /** Newest first. */
  revisions: (Entry & { author: string; createdAt: number })[];
  /** The number of the revision that visitors see, where that need not be the newest. */
  published?: number | null;
  numberOf: (revision: Entry) => number;
  compare: (before: Entry | undefined, after: Entry) => ReactNode;
  restore: (revision: Entry) => ReactNode;
}

/** Who changed what, and when. A difference is worked out once it is opened. */
export function History<Entry>({ revisions, published, numberOf, compare, restore }: Props<Entry>) {
  const t = useT();
  const [opened, open] = useState<number>();
  return (
    <ol className="history">
      {revisions.map((revision, index) => {
        const number = numberOf(revision);
        return (
          <li key={number}>
            <button
              type="button"
              aria-expanded={opened === number}
              onClick={() => open(opened === number ? undefined : number)}
            >
              <strong>{number}</strong> <Time at={revision.createdAt} />{" "}
              <span className="small">{revision.author}</span>
            </button>
            {number === published && (
              <span className="badge" data-state="published">
                {t("editing.live")}
              </span>
            )}
            {index > 0 && restore(revision)}
            {opened === number && <div className="changes">{compare(revisions[index + 1], revision)}</div>}
          </li>
        );
      })}
    </ol>
  );
}
