import { type ReactNode, type SyntheticEvent, useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import type { runImport } from "#app/routing/sheets.server.ts";
import { Done } from "#app/ui/done.tsx";
import { DEFAULT_LOCALE, LOCALES, labelOf } from "#domain/locales.ts";
import type { MessageId } from "#domain/messages.ts";
import { ActiveFirstSelect } from "../back-office/inactive.tsx";
import { Panel, Screen } from "../back-office/screen.tsx";
import { FileInput, Input } from "../forms/fields.tsx";
import { Form, Submit } from "../forms/form.tsx";
import { useForm } from "../forms/use-form.ts";
import { ColumnMapping } from "./column-mapping.tsx";
import { Differences } from "./differences.tsx";
import { ImportResults } from "./import-results.tsx";

interface Props {
  /** The list that the rows go into. */
  list: { label: string; href: string };
  /** The address of an export to start from. */
  template: string;
  /** The columns that a file's own can be mapped to. */
  offered: string[];
  /** A further sentence above the form. */
  lead?: MessageId | undefined;
  /** Its rows are content, and go into the release being worked on. */
  isContent?: boolean;
  /** Further fields. */
  children?: ReactNode;
}

export function LocaleChoice({ label }: { label: string }) {
  return <ActiveFirstSelect name="locale" label={label} options={LOCALES.map((id) => ({ id, name: labelOf(id) }))} />;
}

export function ImportScreen({ list, template, offered, lead, isContent, children }: Props) {
  const t = useT();

  const form = useForm<Awaited<ReturnType<typeof runImport>>>({
    defaults: { locale: DEFAULT_LOCALE },
  });
  // A check belongs to the file and the mapping that it was made with.
  const [outdated, setOutdated] = useState<unknown>();
  const result = form.done === outdated ? undefined : form.done?.result;
  const [mapped, setMapped] = useState(result);
  if (result && result !== mapped) setMapped(result);
  function onChange({ target }: SyntheticEvent): void {
    const { name } = target as HTMLInputElement;
    if (name !== "reason") setOutdated(form.done);
    if (name === "file") setMapped(undefined);
  }
  // Another program's file makes drafts, which go into no release.
  const release = useRootData().staff?.release;

  const waits = form.done?.waiting ?? (isContent && !result?.foreign && release);
  const [needsReason, setNeedsReason] = useState(false);
  if (!needsReason && result?.rows.some(({ problems }) => problems.some(({ column }) => column === "reason")))
    setNeedsReason(true);

  return (
    <Screen title={`${list.label}: ${t("office.import.importCsv")}`} back={list}>
      <Panel>
        <p>
          {t("office.import.lead")} {lead && t(lead)}{" "}
          <a href={template} download>
            {t("office.import.exportServesAsTemplate")}
          </a>
        </p>
        <Form of={form} explains withFile onChange={onChange}>
          <FileInput
            name="file"
            accept=".xlsx,.csv,.tsv,.txt"
            label={t("office.import.csvFile")}
            hint={t("office.import.fileHint")}
          />
          {!!mapped?.mappings.length && <ColumnMapping {...mapped} offered={offered} />}
          {mapped && !mapped.isApplied && <Differences rows={mapped.differing} />}
          {mapped?.foreign && <LocaleChoice label={t(mapped.foreign.localeLabel)} />}
          {children}
          {needsReason && <Input name="reason" label={t("office.import.reason")} />}
          <div className="actions">
            <Submit className="button quiet" name="step" value="preview">
              {t("office.import.check")}
            </Submit>
            {result && !result.isApplied && result.counts.refuse + result.missing.length === 0 && (
              <Submit name="step" value="apply">
                {t("office.import.applyAll")}
              </Submit>
            )}
          </div>
        </Form>
      </Panel>
      {result?.isApplied && (
        <Done>
          {t(waits ? "office.import.fileWaits" : "office.import.fileHasBeenApplied")}{" "}
          {result.hasDrafts && t(result.foreign?.draftsNote ?? "office.import.someInDrafts")}
        </Done>
      )}
      {result?.missing.length === 0 && <ImportResults {...result} />}
    </Screen>
  );
}
