import { useLoaderData } from "react-router";
import { redirect } from "react-router";
import { ActionButton } from "#app/features/back-office/action-button.tsx";
import { ItemDifference } from "#app/features/back-office/item-form/item-difference.tsx";
import { type EditedItem, ItemForm } from "#app/features/back-office/item-form/item-form.tsx";
import { Badge, Panel, Places } from "#app/features/back-office/screen.tsx";
import { Screen } from "#app/features/back-office/screen.tsx";
import { loadPanels } from "#app/features/back-office/type-panels.server.ts";
import { panelsOf } from "#app/features/back-office/type-panels.tsx";
import { History } from "#app/features/editing/history.tsx";
import { act, byIntent, load, type PageRequest, type Submission } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { contentType, type Data } from "#domain/content-types/index.ts";
import { PUBLICATION_STATES, publicationState } from "#domain/content/publication.ts";
import {
  editPath,
  listPath,
  NEW_ITEM,
  newItemLabel,
  siteAddress,
  titleOf,
  typeEditedAt,
} from "#domain/content/screens.ts";
import { invalid } from "#domain/errors.ts";
import { can } from "#domain/permissions.ts";
import { parseLocalTime, wallClock } from "#domain/time.ts";
import { duplicate } from "#worker/services/content/duplicate.ts";
import * as editing from "#worker/services/content/editing.ts";
import type { Input } from "#worker/services/content/plan.ts";
import { unchecked } from "#worker/services/content/plan.ts";
import { readSite } from "#worker/services/site.ts";

export const loader = load(async ({ context, route, id, locale, viewer, t }) => {
  const key = { type: typeEditedAt(route), id };
  const declared = contentType(key.type);
  const [{ data, pointers, history, usages, choices }, { settings }, panels] = await Promise.all([
    editing.open(context, key),
    readSite(context),
    loadPanels(context, key),
  ]);

  const isNew = id === NEW_ITEM;
  const isPermanent = Boolean(declared.fixed ?? declared.essential?.includes(id));
  const localTime = (timestamp: number | null) =>
    timestamp ? wallClock(timestamp, settings.timeZone).slice(0, 16) : "";
  const item: EditedItem = {
    id,
    data,
    choices,
    widget: declared.widget,
    revision: pointers.head,
    mayWrite: can(viewer, declared.writers),
    checkedAs: declared.wordingCheck ? key.type : null,
    hasPreview: declared.address !== undefined,
    schedule: isPermanent
      ? null
      : { publishAt: localTime(pointers.publishAt), withdrawAt: localTime(pointers.withdrawAt) },
    upload: declared.takesSvg
      ? { logo: "true" }
      : { audience: declared.readers === "professional" ? "professional" : "public" },
  };

  return {
    type: key.type,
    item,
    history,
    panels,
    usages: usages.places.length > 0 || declared.uploaded ? usages : undefined,
    title: isNew ? newItemLabel(key.type, t) : titleOf(key, data, locale, t),
    list: {
      href: listPath(key.type, locale),
      label: t(declared.screens?.list === "office/settings" ? "office.common.settings" : declared.plural),
    },
    state: pointers.head > 0 ? publicationState(pointers) : undefined,
    published: pointers.published,
    isRemovable: !isPermanent && !isNew,
    isCopyable: !declared.fixed && !isNew && declared.copy !== false,
    address: isNew ? undefined : siteAddress(key, data, locale),
  };
});

function parseValues(json: string): Input<Data> {
  try {
    return unchecked(JSON.parse(json));
  } catch {
    throw invalid({ data: "errors.notJson" });
  }
}

async function save({ context, route, id, locale }: PageRequest, { text }: Submission) {
  const { timeZone } = (await readSite(context)).settings;
  const timestamp = (name: string) => (text(name) ? parseLocalTime(name, text(name), timeZone) : null);
  const step = text("step");
  const saved = await editing.save(context, {
    type: typeEditedAt(route),
    id,
    action: step === "publish" || step === "preview" ? step : "draft",
    data: parseValues(text("data")),
    revision: Number(text("revision")),
    publishAt: timestamp("publishAt"),
    withdrawAt: timestamp("withdrawAt"),
    reason: text("reason"),
  });
  const form = editPath(saved, locale, saved.data) ?? "";
  if (step === "preview")
    return redirect(`${siteAddress(saved, saved.data, locale)}?${new URLSearchParams({ preview: "1", form })}`, 303);
  return id === NEW_ITEM ? redirect(form, 303) : null;
}

export const action = act((page, submission) => {
  const { context, route, id, locale } = page;
  const type = typeEditedAt(route);
  const change = (what: "withdraw" | "bin" | "restore") => () => editing.changeMany(context, type, [id], what);
  return byIntent(submission.intent, {
    save: () => save(page, submission),
    withdraw: change("withdraw"),
    bin: change("bin"),
    restore: change("restore"),
    revert: () => editing.revert(context, { type, id }, Number(submission.text("number"))),
    duplicate: async () => redirect(editPath({ type, id: await duplicate(context, { type, id }) }, locale) ?? "", 303),
  });
});

export { keepTyping as clientAction } from "#app/routing/outcome.ts";

function Actions() {
  const t = useT();
  const { item, state, published, isRemovable, isCopyable, address } = useLoaderData<typeof loader>();
  const mayRemove = item.mayWrite && isRemovable;
  return (
    <>
      {address && (
        <a className="button quiet" href={state === "published" || !state ? address : `${address}?preview=1`}>
          {t("office.item.view")}
        </a>
      )}
      {item.mayWrite && isCopyable && <ActionButton intent="duplicate">{t("office.item.duplicate")}</ActionButton>}
      {mayRemove && published !== null && <ActionButton intent="withdraw">{t("office.common.withdraw")}</ActionButton>}
      {mayRemove && state === "binned" && <ActionButton intent="restore">{t("office.item.takeOutOfBin")}</ActionButton>}
      {mayRemove && state !== "binned" && <ActionButton intent="bin">{t("office.common.moveToBin")}</ActionButton>}
    </>
  );
}

export default function Item() {
  const t = useT();
  const { type, item, history, panels, usages, title, list, state, published } = useLoaderData<typeof loader>();
  const special = panelsOf(type);

  return (
    <Screen
      key={`${type}/${item.id}`}
      title={title}
      back={list}
      badge={state && <Badge state={state}>{t(PUBLICATION_STATES[state])}</Badge>}
      actions={<Actions />}
    >
      {special.aboveForm?.({ ...panels, ...item })}
      <div className="with-history">
        <ItemForm item={item} live={(data) => special.inForm?.(data)} />
        <div className="stack">
          {usages && (
            <Panel title={t("office.item.usedIn")}>
              {usages.places.length > 0 ? (
                <Places of={usages.places} isPartial={usages.isPartial} />
              ) : (
                <p className="small">{t("office.item.nowhere")}</p>
              )}
            </Panel>
          )}
          {history.length > 0 && (
            <Panel title={t("office.item.history")}>
              <History
                item={{ type, id: item.id }}
                entries={history}
                published={published}
                compare={(before, after) => (
                  <ItemDifference widget={item.widget} before={before ?? undefined} after={after} />
                )}
                restore={(number) =>
                  item.mayWrite && (
                    <ActionButton intent="revert" fields={{ number }} className="link">
                      {t("office.common.restore")}
                    </ActionButton>
                  )
                }
              />
            </Panel>
          )}
        </div>
      </div>
    </Screen>
  );
}
