import { useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { Dialog } from "#app/ui/dialog.tsx";
import { LOCALES } from "#domain/locales.ts";
import type { Named } from "#domain/view/text.ts";
import { ActiveFirst } from "../back-office/inactive.tsx";

interface Props {
  address: string;
  columns: Named[];
  /** Its columns come by locale and market. */
  hasLocales?: boolean;
}

function Checks({ legend, name, options }: { legend: string; name: string; options: Named[] }) {
  return (
    <fieldset className="field">
      <legend>{legend}</legend>
      <div className="checks">
        {options.map((option) => (
          <label key={option.id} className="check">
            <input type="checkbox" name={name} value={option.id} /> {option.name}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** The whole list as a workbook, and the way to some of its columns or to CSV. */
export function ExportButtons({ address, columns, hasLocales }: Props) {
  const t = useT();
  const [isChoosing, setChoosing] = useState(false);
  return (
    <>
      <a className="button quiet" href={`${address}?format=xlsx`} download>
        {t("office.export.workbook")}
      </a>
      <button type="button" className="button quiet" onClick={() => setChoosing(true)}>
        {t("office.export.choose")}
      </button>
      {isChoosing && (
        <Dialog title={t("office.export.title")} className="editor" onClose={() => setChoosing(false)} isLight>
          <form className="stack" action={address}>
            <p className="small">{t("office.export.noneMeansAll")}</p>
            <Checks legend={t("office.import.columns")} name="columns" options={columns} />
            {hasLocales && (
              <ActiveFirst of={LOCALES}>
                {(some) => (
                  <Checks
                    legend={t("office.export.locales")}
                    name="locales"
                    options={some.map((id) => ({ id, name: id }))}
                  />
                )}
              </ActiveFirst>
            )}
            <div className="actions">
              <button className="button" name="format" value="xlsx">
                {t("office.export.workbook")}
              </button>
              <button className="button quiet" name="format" value="csv">
                {t("office.common.exportCsv")}
              </button>
            </div>
            <p className="small">{t("office.export.csvWarning")}</p>
          </form>
        </Dialog>
      )}
    </>
  );
}
