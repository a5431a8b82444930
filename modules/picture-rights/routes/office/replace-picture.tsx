import { dayLabel, mediaLink, pathTo, thumbnailOf } from "offizin";
import { act, load } from "offizin/server";
import { Form, MediaDialog, Panel, Places, Screen, Submit, useForm, useT } from "offizin/ui";
import { editPath } from "offizin/view";
import { useState } from "react";
import { redirect, useLoaderData } from "react-router";
import { replacePicture, usesOfPicture } from "../../services/replacing.ts";

export const loader = load(async ({ context, id, locale }) => {
  const uses = await usesOfPicture(context, id);
  return {
    ...uses,
    id,
    lastDay: dayLabel(uses.licenceEnd, locale),
    form: editPath({ type: "media", id }, locale) ?? "",
  };
});

export const action = act(async ({ context, id, locale }, { text }) => {
  const release = await replacePicture(context, id, text("link"));
  return release ? redirect(pathTo("office/release", locale, { id: release }), 303) : null;
});

export default function ReplacePicture() {
  const t = useT();
  const { id, fileName, lastDay, places, isPartial, form: href } = useLoaderData<typeof loader>();
  const form = useForm();
  const [isChoosing, setChoosing] = useState(false);
  const [link, setLink] = useState("");
  return (
    <Screen title={t("office.pictureRights.replace")} back={{ href, label: fileName }}>
      <Panel>
        {lastDay && <p className="note">{t("office.pictureRights.endsOn", { day: lastDay })}</p>}
        <Form of={form} explains>
          <input type="hidden" name="link" value={link} />
          <div className="chosen-file">
            <img src={thumbnailOf(mediaLink(id))} alt={t("editing.currentPicture")} />
            <span aria-hidden>→</span>
            {link && <img src={thumbnailOf(link)} alt={t("office.itemForm.chosenPicture")} />}
            <button type="button" className="button quiet" onClick={() => setChoosing(true)}>
              {t("editing.choosePicture")}
            </button>
          </div>
          <p className="small">{t("office.pictureRights.howItGoes")}</p>
          <p>
            <Submit disabled={!link || places.length === 0}>
              {t("office.pictureRights.replaceIn", { count: places.length })}
            </Submit>
          </p>
          {form.done && <p role="status">{t("office.pictureRights.onlyDrafts")}</p>}
        </Form>
        {isChoosing && (
          <MediaDialog
            kind="image"
            onClose={() => setChoosing(false)}
            onChoose={(file) => {
              setLink(file.link);
              setChoosing(false);
            }}
          />
        )}
      </Panel>
      <Panel title={t("office.item.usedIn")}>
        {places.length > 0 ? (
          <Places of={places} isPartial={isPartial} />
        ) : (
          <p className="small">{t("office.item.nowhere")}</p>
        )}
      </Panel>
    </Screen>
  );
}
