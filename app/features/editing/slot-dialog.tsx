import { useEffect, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import { mediaIdOf } from "../../../worker/domain/pictures.ts";
import { useSay } from "../../i18n/say.ts";
import { useHref, useSite } from "../../routing/site.ts";
import { ApiFailure, callApi } from "./api.ts";
import { FailureNote } from "./failure-note.tsx";
import { MediaDialog, thumbnailOf } from "./media-dialog.tsx";
import { useAnswer } from "./use-answer.ts";

/** Upload, choose or delete the picture of an image slot. */
export function SlotDialog({
  id: frontendId,
  onSaved,
  onClose,
}: {
  id: string;
  onSaved: () => void;
  onClose: () => void;
}) {
  const say = useSay();
  const href = useHref();
  const navigate = useNavigate();
  const all = useAnswer<string[]>("images/web");
  const { answer: current } = useAnswer<{ link: string }>(
    `images/single/${frontendId}?language=${useSite().locale}&preview=1`,
  );
  const [failure, setFailure] = useState<ApiFailure>();
  const isSignedOut = all.failure?.status === 401;
  const login = `${href("admin-login")}?${new URLSearchParams({ return: useLocation().pathname })}`;
  useEffect(() => {
    if (isSignedOut) void navigate(login);
  }, [isSignedOut, login, navigate]);

  const send = (method: string, path: string, body: object) =>
    void callApi(say.language, method, path, { frontendId, ...body }).then(onSaved, setFailure);
  return (
    <MediaDialog
      kind="image"
      others={all.answer?.filter((link) => !mediaIdOf(link)) ?? []}
      onChoose={({ link }) => send("POST", "images/single-selection", { link })}
      onClose={onClose}
    >
      {current && (
        <div className="chosen-file">
          <img src={thumbnailOf(current.link)} alt={say("Das jetzige Bild", "The current picture")} />
          <button type="button" className="button quiet" onClick={() => send("DELETE", "images/single", {})}>
            {say("Bild entfernen", "Remove the picture")}
          </button>
          <a href={href(`image-edit/${frontendId}`)}>{say("Alternativtext und Verlauf", "Alt text and history")}</a>
        </div>
      )}
      <FailureNote failure={failure} />
    </MediaDialog>
  );
}
