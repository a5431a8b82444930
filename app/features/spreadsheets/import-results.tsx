import { useT } from "#app/routing/messages.tsx";
import { Time } from "#app/ui/time.tsx";
import { keysOf } from "#domain/collections.ts";
import { excerpt } from "#domain/html.ts";
import type { Message } from "#domain/messages.ts";
import type { ChangedValue, RowResult } from "#worker/services/spreadsheets/sheet.ts";
import { Badge, Panel } from "../back-office/screen.tsx";
import { Table } from "../back-office/table.tsx";
import { Difference } from "../editing/difference.tsx";

const OUTCOMES = {
  add: "office.import.new",
  change: "office.common.changed",
  same: "office.import.unchanged",
  refuse: "office.import.refused",
  skip: "office.import.skipped",
} as const;

const DESTINATIONS = {
  live: "office.import.toLive",
  draft: "office.import.toDraft",
  schedule: "office.import.toSchedule",
  release: "office.import.toRelease",
  approval: "office.import.toApproval",
} as const;

/** Up to this combined length, the old and the new value stand side by side. Longer ones show what differs. */
const MAX_COMBINED_LENGTH = 120;
const MAX_EXCERPT_LENGTH = 240;

/** `lastChange` says who set the value that is being overwritten. */
function ChangedCell({ column, before, after, lastChange }: ChangedValue) {
  const t = useT();
  return (
    <div>
      <code>{column}</code>{" "}
      {before && before.length + after.length > MAX_COMBINED_LENGTH ? (
        <Difference before={before} after={after} />
      ) : (
        <span className="difference">
          {before && (
            <>
              <del>{before}</del> →{" "}
            </>
          )}
          <ins>{excerpt(after, MAX_EXCERPT_LENGTH) || "–"}</ins>
        </span>
      )}
      {lastChange && (
        <p className="small">
          {t("office.import.lastChangedBy", { author: lastChange.author })} <Time at={lastChange.at} />
        </p>
      )}
    </div>
  );
}

export function ImportResults({
  counts,
  rows,
  remarks,
}: {
  remarks: Message[];
  counts: Record<RowResult["outcome"], number>;
  rows: RowResult[];
}) {
  const t = useT();
  const rowsNotShown = counts.add + counts.change + counts.refuse + counts.skip - rows.length;
  return (
    <Panel>
      <p className="actions" role="status">
        {keysOf(OUTCOMES).map((outcome) => (
          <Badge
            key={outcome}
            state={counts[outcome] > 0 ? outcome : ""}
          >{`${t(OUTCOMES[outcome])}: ${counts[outcome]}`}</Badge>
        ))}
      </p>
      {remarks.map((remark) => (
        <p key={t(remark)} className="note">
          {t(remark)}
        </p>
      ))}
      <Table
        label={t("office.import.rows")}
        rows={rows}
        empty={t("office.import.fileChangesNothing")}
        columns={[
          { label: t("office.import.row"), cell: ({ line }) => line },
          { label: t("office.common.name"), cell: ({ title }) => title },
          {
            label: t("office.import.outcome"),
            cell: ({ outcome, goesTo }) => (
              <>
                <Badge state={outcome}>{t(OUTCOMES[outcome])}</Badge>{" "}
                {goesTo && <p className="small">{t(DESTINATIONS[goesTo])}</p>}
              </>
            ),
          },
          {
            label: t("office.import.columns"),
            cell: ({ changes, problems }) => (
              <>
                {problems.map(({ column, message }) => (
                  <p key={column + t(message)}>
                    {column && <code>{column}</code>} {t(message)}
                  </p>
                ))}
                {changes.map((value) => (
                  <ChangedCell key={value.column} {...value} />
                ))}
              </>
            ),
          },
        ]}
      />
      {rowsNotShown > 0 && <p className="small">{t("office.import.moreRows", { count: rowsNotShown })}</p>}
    </Panel>
  );
}
