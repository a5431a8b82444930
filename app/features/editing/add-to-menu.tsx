import { type SyntheticEvent, useEffect, useEffectEvent, useState } from "react";
import { createPortal } from "react-dom";
import { useT } from "#app/routing/messages.tsx";
import type { Failure, Outcome } from "#app/routing/outcome.ts";
import { Dialog } from "#app/ui/dialog.tsx";
import type { MenuPlaces } from "#worker/services/content/menu-entries.ts";
import { useFailureText, useInPlace, useSaved } from "./use-in-place.ts";

/** Puts a page into the menu that this locale shows. */
export function AddToMenu({ page, onClose }: { page: string; onClose: () => void }) {
  const t = useT();
  const [ask, saved, textOf] = [useInPlace(), useSaved(), useFailureText()];
  const item = { type: "page", id: page } as const;
  const [answer, setAnswer] = useState<Outcome<MenuPlaces>>();
  const [failure, setFailure] = useState<Failure>();
  const open = useEffectEvent(() => ask<MenuPlaces>(item, { intent: "menuPlaces" }));
  useEffect(() => void open().then(setAnswer), []);

  async function add(event: SyntheticEvent<HTMLFormElement>, revision: number): Promise<void> {
    event.preventDefault();
    const place = new FormData(event.currentTarget).get("place") as string;
    const added = await ask(item, { intent: "addToMenu", place, revision });
    if (!added.ok) return setFailure(added);
    await saved({ waiting: added.waiting });
    onClose();
  }

  const shownFailure = answer?.ok === false ? answer : failure;
  return createPortal(
    <Dialog title={t("editing.addToMenu")} className="editor narrow" onClose={onClose}>
      {answer?.ok && (
        <form className="stack" onSubmit={(event) => void add(event, answer.result.revision)}>
          <label className="field">
            {t("editing.menuPlace")}
            <select name="place" autoFocus>
              {answer.result.places.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <p className="small">{t("editing.menuNote", { name: answer.result.name })}</p>
          <p>
            <button className="button">{t("office.itemForm.add")}</button>
          </p>
        </form>
      )}
      {shownFailure && (
        <p className="note bad" role="alert">
          {textOf(shownFailure)}
        </p>
      )}
    </Dialog>,
    document.body,
  );
}
