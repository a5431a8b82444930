import { useEffect, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import { usePathTo, useRootData } from "#app/routing/root-data.ts";
import { fillPath, inLocale } from "#domain/addresses/paths.ts";
import { IMAGE_FORM } from "#domain/content/sections.ts";
import { type Locale, labelOf } from "#domain/locales.ts";
import { thumbnailOf } from "#domain/pictures.ts";
import { ApiError, callApi, type Receipt } from "./api.ts";
import { CropButton } from "./crop-dialog.tsx";
import { WhereItGoes } from "./editor-notes.tsx";
import { FailureNote } from "./failure-note.tsx";
import { MediaDialog } from "./media-dialog.tsx";
import type { BlockTarget, EditOrigin } from "./state.ts";
import { useAnswer } from "./use-answer.ts";
import { useDestination } from "./use-in-place.ts";

/** Upload, choose or delete the picture of an image slot. */
export function SlotDialog({
  target: { id: frontendId, pin },
  onSaved,
  onClose,
}: {
  target: BlockTarget & EditOrigin;
  onSaved: (receipt: Receipt) => Promise<void>;
  onClose: () => void;
}) {
  const t = useT();
  const hrefOf = usePathTo();
  const { locale } = useRootData();
  const { release = "", draft } = useDestination();
  const navigate = useNavigate();
  const all = useAnswer<string[]>("images/web?library=false");
  const { answer: current } = useAnswer<{ link: string; isOwn: boolean; sharedBy: Locale[] }>(
    `images/desk/${frontendId}?language=${locale}&release=${release}&draft=${draft}`,
  );
  const [chosen, setChosen] = useState<boolean>();
  const isOwn = chosen ?? current?.isOwn ?? false;
  const [failure, setFailure] = useState<ApiError>();
  const isSignedOut = all.failure?.status === 401;
  const login = hrefOf("accounts/staff-login", { query: { return: useLocation().pathname } });
  useEffect(() => {
    if (isSignedOut) void navigate(login);
  }, [isSignedOut, login, navigate]);

  const send = (method: string, path: string, body: object) =>
    void callApi<Receipt>(t, method, path, {
      frontendId,
      release,
      draft,
      onlyIn: isOwn ? locale : undefined,
      ...body,
    }).then(onSaved, setFailure);
  return (
    <MediaDialog
      kind="image"
      others={all.answer ?? []}
      hasOwnAlt
      onChoose={({ link }, alt) => send("POST", "images/single-selection", { link, alt: { [locale]: alt } })}
      onClose={onClose}
    >
      <WhereItGoes />
      {current && (
        <label className="field">
          {t("editing.appliesTo")}
          <select value={String(isOwn)} onChange={({ target }) => setChosen(target.value === "true")}>
            <option value="false">{t("editing.sharedPicture", { locales: current.sharedBy.join(", ") })}</option>
            <option value="true">{t("editing.onlyLocale", { locale: labelOf(locale) })}</option>
          </select>
        </label>
      )}
      {current?.link && (
        <div className="chosen-file">
          <img src={thumbnailOf(current.link)} alt={t("editing.currentPicture")} />
          <CropButton
            link={current.link}
            frame={pin?.closest(".frame")}
            onDone={(link) => send("POST", "images/single-selection", { link })}
          />
          <button type="button" className="button quiet" onClick={() => send("DELETE", "images/single", {})}>
            {t("editing.removePicture")}
          </button>
          <a href={inLocale(locale, fillPath(`${IMAGE_FORM}/:id`, { id: frontendId }))}>
            {t("editing.altTextAndHistory")}
          </a>
        </div>
      )}
      <FailureNote failure={failure} />
    </MediaDialog>
  );
}
