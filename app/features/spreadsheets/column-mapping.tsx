import { useT } from "#app/routing/messages.tsx";
import type { Imported } from "#worker/services/spreadsheets/sheet.ts";
import { Table } from "../back-office/table.tsx";
import { MAPPING_FIELD } from "./field-names.ts";

export function ColumnMapping({
  mappings,
  missing,
  offered,
}: Pick<Imported, "mappings" | "missing"> & { offered: string[] }) {
  const t = useT();
  return (
    <div className="stack">
      <p>{t("office.import.mappingLead")}</p>
      {missing.length > 0 && (
        <p className="note bad" role="alert">
          {t("office.import.mappingMissing", { columns: missing.join(", ") })}
        </p>
      )}
      <Table
        label={t("office.import.columns")}
        rows={mappings}
        columns={[
          { label: t("office.import.inFile"), cell: ({ header }) => header },
          { label: t("office.import.example"), cell: ({ example }) => example },
          {
            label: t("office.import.standsFor"),
            cell: ({ header, position, column }) => (
              <select name={MAPPING_FIELD + position} aria-label={header} defaultValue={column}>
                <option value="">{t("office.import.leaveOut")}</option>
                {offered.map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
            ),
          },
        ]}
      />
    </div>
  );
}
