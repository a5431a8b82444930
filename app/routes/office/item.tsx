import { redirect, useLoaderData } from "react-router";
import { isOneOf } from "../../../worker/domain/collections.ts";
import { contentType, WORDED_TYPES, type Data } from "../../../worker/domain/content-types/index.ts";
import {
  editPath,
  NEW_ITEM,
  siteAddress,
  titleOf,
  typeEditedAt,
} from "../../../worker/domain/content-types/screens.ts";
import { can } from "../../../worker/domain/permissions.ts";
import { invalid, said } from "../../../worker/domain/refusal.ts";
import { standingName, STANDINGS } from "../../../worker/domain/standing.ts";
import { readMoment, wallClock } from "../../../worker/domain/time.ts";
import { ActionButton } from "../../features/back-office/action-button.tsx";
import { HandOverExample } from "../../features/back-office/hand-over-example.tsx";
import { ItemDifference } from "../../features/back-office/item-form/item-difference.tsx";
import { ItemForm, type EditedItem } from "../../features/back-office/item-form/item-form.tsx";
import { FilePanel } from "../../features/back-office/media-panels.tsx";
import { Badge, Panel, Places, Screen } from "../../features/back-office/screen.tsx";
import { TrackingPanel } from "../../features/back-office/tracking-panel.tsx";
import { History } from "../../features/editing/history.tsx";
import { useSay } from "../../i18n/say.ts";
import { act, byIntent, load, type Page, type Submission } from "../../routing/handlers.server.ts";

export const loader = load(async ({ services, rule, id, locale, viewer }) => {
  const type = typeEditedAt(rule.path);
  const declared = contentType(type);
  const { label, plural, widget, writers, readers, fixed, screens } = declared;
  const [{ data, standing, history, users, choices }, { site }] = await Promise.all([
    services.editing.open(type, id),
    services.site.core(),
  ]);
  const isNew = id === NEW_ITEM;
  const clock = (moment: number | null) => (moment ? wallClock(moment, site.timeZone).slice(0, 16) : "");
  const item: EditedItem = {
    id,
    data,
    widget,
    choices,
    revision: standing.head,
    mayWrite: can(viewer, writers),
    checkedAs: isOneOf(WORDED_TYPES, type) ? type : null,
    hasPreview: declared.address !== undefined,
    schedule:
      fixed || declared.essential?.includes(id)
        ? null
        : { publishAt: clock(standing.publishAt), withdrawAt: clock(standing.withdrawAt) },
    upload: type === "brand" ? { logo: "true" } : { audience: readers === "professional" ? "professional" : "public" },
  };
  return {
    type,
    item,
    history,
    users,
    title: isNew ? said(`${label.de} anlegen`, `New ${label.en.toLowerCase()}`) : titleOf(type, id, data, locale),
    list: {
      path: `${screens?.list}?type=${type}`,
      label: screens?.list === "settings" ? said("Einstellungen", "Settings") : plural,
    },
    standing: standing.head > 0 ? standingName(standing) : undefined,
    isRemovable: !fixed && !isNew && !declared.essential?.includes(id),
    published: standing.published,
    // A stricter rule or a longer word list can fault what is published already.
    faulted:
      type === "rules" || type === "wording"
        ? (await services.overview.productsByMarket())
            .filter(({ findings }) => findings > 0)
            .map((one) => ({ title: one.title, path: `product-edit/${one.id}` }))
        : [],
    isCopyable: !fixed && !isNew && !["media", "image", "redirect"].includes(type),
    address: isNew ? undefined : siteAddress(type, id, data, locale),
    statistics: type === "trackingLink" && !isNew ? await services.tracking.statistics(id) : undefined,
  };
});

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw invalid({ data: said("Das ist kein JSON.", "This is no JSON.") });
  }
}

async function save({ services, rule, id, locale }: Page, { text }: Submission) {
  const type = typeEditedAt(rule.path);
  const { timeZone } = (await services.site.core()).site;
  const moment = (name: string) => (text(name) ? readMoment(name, text(name), timeZone) : null);
  const step = text("step");
  const saved = await services.editing.save({
    type,
    id,
    action: step === "publish" ? "publish" : step === "preview" ? "preview" : "draft",
    data: parsed(text("data")),
    revision: Number(text("revision")),
    publishAt: moment("publishAt"),
    withdrawAt: moment("withdrawAt"),
    reason: text("reason"),
  });
  const form = `/${locale}/${editPath(type, saved.id, saved.data)}`;
  if (step === "preview")
    return redirect(
      `${siteAddress(type, saved.id, saved.data, locale)}?${new URLSearchParams({ preview: "1", form })}`,
      303,
    );
  return id === NEW_ITEM ? redirect(form, 303) : null;
}

export const action = act((page, submission) => {
  const {
    services: { editing },
    rule,
    id,
    locale,
  } = page;
  const type = typeEditedAt(rule.path);
  const change = (what: "withdraw" | "bin" | "restore") => () => editing.changeMany(type, [id], what);
  return byIntent(submission.intent, {
    save: () => save(page, submission),
    withdraw: change("withdraw"),
    bin: change("bin"),
    restore: change("restore"),
    revert: () => editing.revert(type, id, Number(submission.text("number"))),
    duplicate: async () => redirect(`/${locale}/${editPath(type, await editing.duplicate(type, id))}`, 303),
  });
});
export { keepTyping as clientAction } from "../../routing/outcome.ts";

export default function Item() {
  const {
    type,
    item,
    history,
    users,
    title,
    list,
    standing,
    isRemovable,
    published,
    faulted,
    isCopyable,
    address,
    statistics,
  } = useLoaderData<typeof loader>();
  const say = useSay();
  const { mayWrite } = item;
  const actions = (
    <>
      {address && (
        <a className="button quiet" href={standing === "published" || !standing ? address : `${address}?preview=1`}>
          {say("Ansehen", "View")}
        </a>
      )}
      {mayWrite && isCopyable && <ActionButton intent="duplicate">{say("Duplizieren", "Duplicate")}</ActionButton>}
      {mayWrite && isRemovable && published !== null && (
        <ActionButton intent="withdraw">{say("Zurückziehen", "Withdraw")}</ActionButton>
      )}
      {mayWrite &&
        isRemovable &&
        (standing === "binned" ? (
          <ActionButton key="restore" intent="restore">
            {say("Aus dem Papierkorb holen", "Take out of the bin")}
          </ActionButton>
        ) : (
          <ActionButton key="bin" intent="bin">
            {say("In den Papierkorb", "Move to the bin")}
          </ActionButton>
        ))}
    </>
  );
  return (
    <Screen
      key={`${type}/${item.id}`}
      title={typeof title === "string" ? title : say(title)}
      back={{ path: list.path, label: say(list.label) }}
      badge={standing && <Badge state={standing}>{STANDINGS[standing]}</Badge>}
      actions={actions}
    >
      {faulted.length > 0 && (
        <div className="note bad" role="status">
          <strong>
            {say(
              "Die Wortprüfung beanstandet die Texte dieser Produkte:",
              "The wording check objects to the texts of these products:",
            )}
          </strong>
          <Places of={faulted} />
        </div>
      )}
      {statistics && <TrackingPanel code={item.id} {...statistics} />}
      {type === "media" && <FilePanel id={item.id} media={item.data as Data<"media">} mayWrite={mayWrite} />}
      <div className="with-history">
        <ItemForm
          item={item}
          live={(data) => type === "market" && <HandOverExample market={data as Data<"market">} />}
        />
        <div className="stack">
          {(users.length > 0 || type === "media") && (
            <Panel title={say("Verwendet in", "Used in")}>
              {users.length > 0 ? <Places of={users} /> : <p className="small">{say("Nirgends.", "Nowhere.")}</p>}
            </Panel>
          )}
          {history.length > 0 && (
            <Panel title={say("Verlauf", "History")}>
              <History
                revisions={history}
                published={published}
                numberOf={({ number }) => number}
                compare={(before, after) => (
                  <ItemDifference widget={item.widget} before={before?.data} after={after.data} />
                )}
                restore={({ number }) =>
                  mayWrite && (
                    <ActionButton intent="revert" fields={{ number }} className="link">
                      {say("Wiederherstellen", "Restore")}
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
