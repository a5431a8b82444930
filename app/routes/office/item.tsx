import { Fragment } from "react";
import { useLoaderData } from "react-router";
import { redirect } from "react-router";
import { ActionButton } from "#app/features/back-office/action-button.tsx";
import { ItemDifference } from "#app/features/back-office/item-form/item-difference.tsx";
import { type EditedItem, ItemForm } from "#app/features/back-office/item-form/item-form.tsx";
import { LivePreview } from "#app/features/back-office/item-form/live-preview.tsx";
import { ItemNotes } from "#app/features/back-office/item-notes.tsx";
import { Badge, Panel, Places } from "#app/features/back-office/screen.tsx";
import { Screen } from "#app/features/back-office/screen.tsx";
import { fieldTime } from "#app/features/back-office/times.ts";
import { panelsOf } from "#app/features/back-office/type-panels.tsx";
import { SeenBy, VisibilityPanel } from "#app/features/back-office/visibility.tsx";
import { History } from "#app/features/editing/history.tsx";
import { act, byIntent, load, type PageRequest, parseJson, type Submission } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { typedTime } from "#app/routing/times.server.ts";
import { contentType, type Data, type ItemKey } from "#domain/content-types/index.ts";
import type { GroupWidget, Widget } from "#domain/content/fields.ts";
import { stateLabel } from "#domain/content/publication.ts";
import {
  editPath,
  listPath,
  NEW_ITEM,
  newItemLabel,
  siteAddress,
  titleOf,
  typeEditedAt,
} from "#domain/content/screens.ts";
import { isVisible } from "#domain/content/visibility.ts";
import { found } from "#domain/errors.ts";
import type { Locale } from "#domain/locales.ts";
import { can } from "#domain/permissions.ts";
import { isHandedOn } from "#domain/releases/release.ts";
import { duplicate } from "#worker/services/content/duplicate.ts";
import * as editing from "#worker/services/content/editing.ts";
import { uploadOptions } from "#worker/services/content/in-place.ts";
import { loadPanels } from "#worker/services/content/item-screens.ts";
import { unchecked } from "#worker/services/content/plan.ts";
import { hasLivePreview } from "#worker/services/content/previews.ts";
import { FROM_PUBLISHED } from "#worker/services/content/versions.ts";
import type { AppContext } from "#worker/services/context.ts";
import { readSite } from "#worker/services/site.ts";

/** `?from=` names the version to edit: `published`, or the release of one that waits. */
const versionAsked = (query: URLSearchParams) => query.get("from") ?? undefined;

type Visibilities = Awaited<ReturnType<typeof editing.visibilityOf>>;

/** An item's page in a locale where somebody sees it, and for the audience that does. */
function addressOf(
  item: ItemKey & { data: Data },
  markets: Visibilities,
  locale: Locale,
  query: Record<string, string>,
): string | undefined {
  const visible = markets.filter(({ visibility }) => isVisible(visibility));
  const shown = visible.length > 0 ? visible : markets.filter(({ visibility }) => visibility === "noProfessionalArea");
  const best = shown.find(({ locales }) => locales.includes(locale)) ?? shown[0];
  const address = siteAddress(
    item,
    item.data,
    !best || best.locales.includes(locale) ? locale : found(best.locales[0]),
  );
  const search = new URLSearchParams({
    ...query,
    ...(best && best.visibility !== "everyone" && { preview: "1", audience: "professional" }),
  });
  return address && (search.size > 0 ? `${address}?${search}` : address);
}

/** A link to a new item's form may fill in a line or a choice, as `?start.from=/old`. */
function startValues({ fields }: GroupWidget, blank: Data, query: URLSearchParams): Data {
  const fits = (field: Widget | undefined, value: string | null) =>
    field?.kind === "choice"
      ? field.options.some((option) => option.value === value)
      : field?.kind === "line" && value !== null;
  const given = Object.keys(fields).filter((name) => fits(fields[name], query.get(`start.${name}`)));
  return { ...blank, ...Object.fromEntries(given.map((name) => [name, query.get(`start.${name}`)])) };
}

export const loader = load(async ({ context, route, id, locale, viewer, query, t }) => {
  const key = { type: typeEditedAt(route), id };
  const declared = contentType(key.type);
  const [
    {
      start,
      notes,
      pointers,
      state,
      history,
      usages,
      choices,
      times,
      waiting,
      versions,
      hasLiveVersion,
      visibility,
      isLinkedTo,
    },
    { settings },
    panels,
  ] = await Promise.all([editing.open(context, key, versionAsked(query)), readSite(context), loadPanels(context, key)]);

  const isNew = id === NEW_ITEM;
  const isPermanent = Boolean(declared.fixed ?? declared.essential?.includes(id));
  const localTime = (timestamp: number | null | undefined) => fieldTime(timestamp, settings.timeZone);
  const { revision, base, from, otherwise, version } = start;
  // A preview shows the first version, and a draft of the published one would go into that.
  const savesIntoFirst = version ? version === versions[0] : !versions[0] || !isHandedOn(versions[0]);
  const data = isNew ? startValues(declared.widget, start.data, query) : start.data;
  const isPublished = pointers.published !== null && from === "published";
  const item: EditedItem = {
    ...key,
    data,
    notes,
    choices,
    widget: declared.widget,
    revision,
    base,
    mayWrite: can(viewer, declared.writers),
    checkedAs: declared.wordingCheck ? key.type : null,
    from: context.release ? "" : (version?.id ?? FROM_PUBLISHED),
    hasPreview: declared.address !== undefined && (savesIntoFirst || Boolean(context.release)),
    takesDraft: savesIntoFirst && !(version && isHandedOn(version)),
    isUrgent: declared.urgent ?? false,
    schedule:
      isPermanent || context.release || declared.urgent
        ? null
        : {
            publishAt: localTime(times.noted.publishAt),
            withdrawAt: localTime(times.noted.withdrawAt),
            withdrawAtWas: localTime(times.stored.withdrawAt),
            publishAtWas: times.stored.publishAt ?? 0,
            publishAtShown: localTime(times.stored.publishAt),
          },
    upload: uploadOptions(key.type, data),
    activeLocales: settings.activeLocales,
  };

  return {
    type: key.type,
    item,
    ending: declared.screens?.ending,
    hasLivePreview: await hasLivePreview(key.type),
    isLinkedTo,
    shownState: editing.stateOf(pointers.head, panels.affected),
    history,
    panels,
    usages: usages.places.length > 0 || declared.uploaded ? usages : undefined,
    title: isNew ? newItemLabel(key.type, t) : titleOf(key, data, locale, t),
    list: {
      href: listPath(key.type, locale),
      label: t(declared.screens?.list === "office/settings" ? "office.common.settings" : declared.plural),
    },
    state,
    from,
    otherwise,
    isPublished,
    visibility,
    version,
    hasLiveVersion,
    hasVersions: versions.length > 0,
    waiting: waiting.filter(
      (change) => (change.id !== context.release && change !== version) || change.action !== "publish",
    ),
    published: pointers.published,
    isRemoved: pointers.removed > 0,
    isRemovable: !isPermanent && !isNew,
    isCopyable: !declared.fixed && !isNew && declared.copy !== false,
    address: isNew
      ? undefined
      : addressOf({ ...key, data }, visibility ?? [], locale, isPublished ? {} : { preview: "1" }),
  };
});

/** Whether a form's save makes a draft, and the times that it sets. A time that is left out stays as it is. */
async function timingOf(context: AppContext, { text, values }: Submission) {
  const step = text("step");
  const scheduledAt = Number(text("publishAtWas"));
  const keepsTime = scheduledAt > 0 && text("publishAt") === text("publishAtShown");
  const reschedules = step === "preview" && scheduledAt > 0 && text("publishAt") !== "" && !keepsTime;
  // In a release there are no drafts: whatever is saved waits there, and the site shows it.
  const isDraft = step !== "publish" && !(step === "preview" && context.release) && !reschedules;
  // A draft of the published version joins a draft whose times this form has not shown.
  const joinsDraft = isDraft && text("from") === FROM_PUBLISHED;
  const setsTime = "publishAt" in values && !(joinsDraft && text("publishAt") === "");
  const keepsWithdrawal = (!isDraft || joinsDraft) && values.withdrawAtWas === text("withdrawAt");
  const typed = (name: "publishAt" | "withdrawAt") => typedTime(context, name, text(name));
  return {
    isDraft,
    publishAt: keepsTime ? scheduledAt : setsTime ? await typed("publishAt") : undefined,
    withdrawAt: keepsWithdrawal || context.release ? undefined : await typed("withdrawAt"),
  };
}

async function save({ context, route, id, locale, query }: PageRequest, submission: Submission) {
  const { text, all } = submission;
  const data = parseJson("data", text("data"));
  const { isDraft, ...times } = await timingOf(context, submission);

  const saved = await editing.save(
    context,
    {
      type: typeEditedAt(route),
      id,
      action: isDraft ? "draft" : "publish",
      data: unchecked(data),
      revision: Number(text("revision")),
      base: text("base") ? Number(text("base")) || 0 : undefined,
      from: text("from") || undefined,
      ...times,
      reason: text("reason"),
      confirmed: all("confirmed"),
    },
    text("publishAtWas") ? Number(text("publishAtWas")) : undefined,
  );
  const form = editPath(saved, locale, saved.data) ?? "";
  if (text("step") === "preview")
    return redirect(
      addressOf(saved, await editing.visibilityOf(context, saved), locale, { preview: "1", form }) ?? form,
      303,
    );
  // The form goes on with the version that the save has gone into.
  const waitsIn = context.release ? undefined : context.receipt.waiting?.id;
  if (id === NEW_ITEM || (isDraft && versionAsked(query))) return redirect(form, 303);
  return waitsIn && versionAsked(query) && waitsIn !== versionAsked(query)
    ? redirect(`${form}?from=${waitsIn}`, 303)
    : null;
}

export const action = act(async (page, submission) => {
  const { context, route, id, locale } = page;
  const type = typeEditedAt(route);
  if (context.shownState) await editing.requireItemAsShown(context, { type, id });
  const change = (what: "withdraw" | "bin" | "restore") => () =>
    editing.changeMany(context, type, [id], what).then(() => undefined);
  return byIntent(submission.intent, {
    save: () => save(page, submission),
    withdraw: change("withdraw"),
    bin: change("bin"),
    restore: change("restore"),
    revert: () => editing.revert(context, { type, id }, Number(submission.text("number")), versionAsked(page.query)),
    discardDraft: () => editing.discardDraft(context, { type, id }, Number(submission.text("revision"))),
    duplicate: async () => redirect(editPath({ type, id: await duplicate(context, { type, id }) }, locale) ?? "", 303),
  });
});

export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

function Actions() {
  const t = useT();
  const { item, state, published, isRemovable, isCopyable, address, isLinkedTo, panels, shownState, ending } =
    useLoaderData<typeof loader>();
  const linkQuestion = isLinkedTo && published !== null ? t("office.item.linksWillDie") : undefined;
  const question = panels.affected ? t(panels.affected.question) : linkQuestion;
  const mayRemove = item.mayWrite && isRemovable;
  return (
    <>
      {address && (
        <a className="button quiet" href={address}>
          {t("office.item.view")}
        </a>
      )}
      {item.mayWrite && isCopyable && <ActionButton intent="duplicate">{t("office.item.duplicate")}</ActionButton>}
      {mayRemove &&
        published !== null &&
        (ending ? (
          <ActionButton intent="withdraw" shownState={shownState} question={t(ending.question)}>
            {t(ending.label)}
          </ActionButton>
        ) : (
          <ActionButton intent="withdraw" shownState={shownState} question={question}>
            {t("office.common.withdraw")}
          </ActionButton>
        ))}
      {mayRemove && state === "binned" && <ActionButton intent="restore">{t("office.item.takeOutOfBin")}</ActionButton>}
      {mayRemove && state !== "binned" && !(item.isUrgent && published !== null) && (
        <ActionButton intent="bin" shownState={shownState} question={question}>
          {t("office.common.moveToBin")}
        </ActionButton>
      )}
    </>
  );
}

export default function Item() {
  const t = useT();
  const loaded = useLoaderData<typeof loader>();
  const { type, item, history, panels, usages, title, list, state, published, visibility, isPublished } = loaded;
  const special = panelsOf(type);
  const isUnseen = isPublished && visibility?.every((one) => !isVisible(one.visibility));

  return (
    <Screen
      key={`${type}/${item.id}`}
      title={title}
      back={list}
      badge={
        state && (
          <Badge state={state}>
            {t(isUnseen ? "office.visibility.publishedUnseen" : stateLabel(state, item.isUrgent && loaded.isRemoved))}
          </Badge>
        )
      }
      actions={<Actions />}
    >
      <ItemNotes {...loaded} />
      {special.map((one, index) => (
        <Fragment key={index}>{one.aboveForm?.({ ...panels, ...item, isLive: published !== null })}</Fragment>
      ))}
      <ItemForm
        item={item}
        live={(data) => special.map((one, index) => <Fragment key={index}>{one.inForm?.(data, item.id)}</Fragment>)}
        seenBy={isPublished && visibility ? <SeenBy markets={visibility} /> : undefined}
        aside={(data, locale) => (
          <>
            {loaded.hasLivePreview && <LivePreview item={{ type, id: item.id }} data={data} locale={locale} />}
            {special.map((one, index) => (
              <Fragment key={index}>{one.besideForm?.(data)}</Fragment>
            ))}
            {visibility && <VisibilityPanel markets={visibility} isPublished={isPublished} />}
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
                      <ActionButton intent="revert" shownState={loaded.shownState} fields={{ number }} className="link">
                        {t("office.common.restore")}
                      </ActionButton>
                    )
                  }
                />
              </Panel>
            )}
          </>
        )}
      />
    </Screen>
  );
}
