import { useT } from "#app/routing/messages.tsx";
import { Time } from "#app/ui/time.tsx";
import { excerpt } from "#domain/html.ts";
import type { RowResult } from "#worker/services/spreadsheets/sheet.ts";
import { Table } from "../back-office/table.tsx";
import { SIDE_FIELD } from "./field-names.ts";

const LONGEST = 400;

export function Differences({ rows }: { rows: RowResult[] }) {
  const t = useT();
  const all = rows.flatMap(({ title, differences = [] }) => differences.map((one) => ({ ...one, title })));
  const side = (name: "file" | "site") => ({
    label: t(name === "file" ? "office.import.inFile" : "office.import.onSite"),
    cell: ({ key, taken, lastChange, ...values }: (typeof all)[number]) => (
      <>
        <label className="check">
          <input key={key} type="radio" name={SIDE_FIELD + key} value={name} defaultChecked={taken === name} />
          {excerpt(values[name], LONGEST) || "–"}
        </label>
        {name === "site" && lastChange && (
          <p className="small">
            {t("office.import.lastChangedBy", { author: lastChange.author })} <Time at={lastChange.at} />
          </p>
        )}
      </>
    ),
  });
  return (
    all.length > 0 && (
      <div className="stack">
        <p>{t("office.import.differencesLead")}</p>
        <Table
          label={t("office.import.differences")}
          rows={all}
          columns={[
            {
              label: t("office.common.name"),
              cell: ({ title, column }) => (
                <>
                  {title} <code>{column}</code>
                </>
              ),
            },
            side("file"),
            side("site"),
          ]}
        />
      </div>
    )
  );
}
