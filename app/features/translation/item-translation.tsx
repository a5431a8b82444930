import { type SyntheticEvent, useEffect, useEffectEvent, useState } from "react";
import { useBeforeUnload } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import { ACCOUNTS_FIELD, type Failure, type Outcome, RELEASE_FIELD } from "#app/routing/outcome.ts";
import { postForJson } from "#app/routing/post.ts";
import { usePathTo, useRootData } from "#app/routing/root-data.ts";
import type { ItemKey } from "#domain/content-types/index.ts";
import type { Locale } from "#domain/locales.ts";
import type * as itemForm from "#worker/services/translation/item-form.ts";
import { shownAccounts } from "../editing/api.ts";
import { WhereItGoes } from "../editing/editor-notes.tsx";
import { Findings } from "../editing/findings.tsx";
import { useFailureText } from "../editing/use-in-place.ts";
import { TranslatedField } from "./field.tsx";
import "./translation.css";

export type Opened = Awaited<ReturnType<typeof itemForm.open>>;
export type Waiting = Extract<Outcome, { ok: true }>["waiting"];

interface Props {
  item: ItemKey;
  locale: Locale;
  opened: Opened;
  /** Only the fields under these names. Without any, those that are done stand folded below the others. */
  only?: string[];
  onSaved: (waiting: Waiting) => void;
  onTyping?: (isUnsaved: boolean) => void;
}

export function useTranslationData(item: ItemKey, locale: Locale) {
  const address = usePathTo()("office/translation-data");
  const release = useRootData().staff?.release?.id ?? "";
  return <Result,>(values: Record<string, string>) =>
    postForJson<Result>(address, {
      type: item.type,
      id: item.id,
      locale,
      [RELEASE_FIELD]: release,
      [ACCOUNTS_FIELD]: shownAccounts(),
      ...values,
    });
}

/** An item's fields in one locale, each beside its source: at the workbench, and on the page for reviewers. */
export function ItemTranslation({ item, locale, opened, only, onSaved, onTyping }: Props) {
  const t = useT();
  const [ask, textOf] = [useTranslationData(item, locale), useFailureText()];
  const [{ fields }, setOpened] = useState(opened);
  const [typed, setTyped] = useState<Record<string, string | undefined>>({});
  const [reason, setReason] = useState("");
  const [failure, setFailure] = useState<Failure>();
  const [busy, setBusy] = useState(false);
  const edits = fields.flatMap(({ name, source, text }) =>
    typed[name] === undefined ? [] : [{ name, text: typed[name], seenSource: source, seenText: text }],
  );
  const isUnsaved = edits.length > 0;
  useBeforeUnload((event) => isUnsaved && event.preventDefault());
  const tell = useEffectEvent((is: boolean) => onTyping?.(is));
  useEffect(() => tell(isUnsaved), [isUnsaved]);

  async function save(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    const answer = await ask({ intent: "save", edits: JSON.stringify(edits), reason });
    // What has changed meanwhile is shown beside the typing, and saving again decides for that.
    const newer = !answer.ok && answer.status === 409 ? await ask<Opened>({ intent: "open" }) : undefined;
    if (newer?.ok) setOpened(newer.result);
    setFailure(answer.ok ? undefined : answer);
    setBusy(false);
    if (!answer.ok) return;
    setTyped({});
    onTyping?.(false);
    onSaved(answer.waiting);
  }

  const wanted = fields.filter(({ name }) => only?.some((one) => `${name}.`.startsWith(`${one}.`)) ?? true);
  const hasTasks = !only && wanted.some(({ state }) => state !== "current");
  const { folded = [], shown = [] } = Object.groupBy(wanted, ({ state, name }) =>
    hasTasks && state === "current" && name !== "slug" ? "folded" : "shown",
  );
  const theirs = (name: string, text: string) =>
    opened.fields.some((one) => one.name === name && one.text !== text) && t("editing.translatedMeanwhile", { text });
  const list = (some: Opened["fields"]) =>
    some.map((field) => (
      <TranslatedField
        key={field.name}
        field={field}
        locale={locale}
        typed={typed[field.name]}
        problem={failure?.fields[`${field.name}.${locale}`] ?? (theirs(field.name, field.text) || undefined)}
        onChange={(text) => setTyped((before) => ({ ...before, [field.name]: text }))}
      />
    ));
  return (
    <form className="stack" aria-busy={busy} onSubmit={(event) => void save(event)}>
      <WhereItGoes waiting={[]} />
      {wanted.length === 0 && <p className="empty">{t("editing.nothingToTranslate")}</p>}
      {list(shown)}
      {folded.length > 0 && (
        <details>
          <summary>{t("editing.translatedFields", { count: folded.length })}</summary>
          {list(folded)}
        </details>
      )}
      <Findings findings={[]} isAsked={Boolean(failure?.fields.reason)} reason={reason} onReason={setReason} />
      <div className="form-alert" role="alert">
        {failure && <p className="note bad">{textOf(failure)}</p>}
      </div>
      <p>
        <button className="button" disabled={!isUnsaved} aria-disabled={busy}>
          {t("editing.save")}
        </button>
      </p>
    </form>
  );
}
