import { redirect, useLoaderData } from "react-router";
import { ActionButton } from "#app/features/back-office/action-button.tsx";
import { Screen } from "#app/features/back-office/screen.tsx";
import { ChangePanel } from "#app/features/releases/change.tsx";
import { ReleaseBadge } from "#app/features/releases/parts.tsx";
import { EventsPanel, PreviewLinksPanel, SettingsPanel } from "#app/features/releases/side-panels.tsx";
import { StatePanel, StepsPanel } from "#app/features/releases/steps.tsx";
import { act, byIntent, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { usePathTo, useRootData } from "#app/routing/root-data.ts";
import { typedTime } from "#app/routing/times.server.ts";
import { Link } from "#app/ui/link.tsx";
import { Slot } from "#app/ui/slot.tsx";
import { returnAddress } from "#domain/addresses/links.ts";
import { pathTo } from "#domain/addresses/paths.ts";
import { TYPE_NAMES } from "#domain/content-types/index.ts";
import { found, invalid } from "#domain/errors.ts";
import type { MessageId } from "#domain/messages.ts";
import { pageNumber } from "#domain/paging.ts";
import { isWaiting, RELEASE_STEPS } from "#domain/releases/release.ts";
import approvalNotes from "#site/slots/before-approval.ts";
import changeNotes from "#site/slots/release-change.ts";
import reviews from "#site/slots/release-review.ts";
import { fromServers } from "#worker/module/loading.ts";
import type { PanelData } from "#worker/module/server.ts";
import { CHANGES_A_PAGE, changesOf, resolve } from "#worker/services/releases/changes.ts";
import * as details from "#worker/services/releases/details.ts";
import * as editing from "#worker/services/releases/editing.ts";
import * as previewLinks from "#worker/services/releases/preview-links.ts";
import * as steps from "#worker/services/releases/steps.ts";
import "#app/features/releases/releases.css";

export const loader = load(async ({ context, id, query }) => {
  const release = await details.open(context, id);
  const page = pageNumber(query.get("page"));
  const changes = await changesOf(context, id, page);
  const added = await Promise.all(
    (await fromServers("releaseScreen")).map((read) => read(context, release, changes.rows)),
  );
  return { release, page, changes, pageSize: CHANGES_A_PAGE, panels: Object.assign({}, ...added) as PanelData };
});

export const action = act(({ context, id, locale, showRelease }, { intent, text, values }) => {
  const item = () => ({ type: found(TYPE_NAMES.find((type) => type === text("type"))), id: text("id") });
  return byIntent(intent, {
    async step() {
      const step = found(RELEASE_STEPS.find((one) => one === text("step")));
      if (step === "reject" && !text("note").trim()) throw invalid({ note: "errors.rejectionNeedsNote" });
      const next = await steps.takeStep(context, id, step, {
        edition: Number(text("edition")),
        note: text("note").trim(),
        ...(step === "approve" && { capacity: text("capacity") || undefined, reviewOn: text("reviewOn") || undefined }),
      });
      // Whatever is saved next must not slip into something that has been handed on.
      if (context.shownRelease?.id === id && step !== "approve") showRelease(undefined);
      return next === id ? null : redirect(pathTo("office/release", locale, { id: next }), 303);
    },
    async update() {
      const isMoved = text("publishAt") !== text("publishAtWas");
      await editing.update(context, id, {
        name: text("name"),
        publishAt: isMoved ? await typedTime(context, "publishAt", text("publishAt")) : undefined,
      });
    },
    async mergeFollowUp() {
      const followed = await steps.mergeFollowUp(context, id, { edition: Number(text("edition")) });
      return redirect(pathTo("office/release", locale, { id: followed }), 303);
    },
    edit() {
      showRelease(id);
      return redirect(returnAddress(text("href"), pathTo("home", locale)), 303);
    },
    choose: () => showRelease(id),
    view() {
      showRelease(id);
      return redirect(pathTo("home", locale), 303);
    },
    comment: () => editing.comment(context, id, text("note")),
    remove: () => editing.removeChange(context, id, item()),
    resolve: () => resolve(context, id, item(), text("side") === "mine" ? "mine" : "theirs", Number(text("base"))),
    createLink: () => previewLinks.create(context, id, values),
    revokeLink: () => previewLinks.revoke(context, text("id")),
  });
});

export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

export default function ReleaseScreen() {
  const t = useT();
  const hrefOf = usePathTo();
  const { release, page, changes, pageSize, panels } = useLoaderData<typeof loader>();
  const isChosen = useRootData().staff?.release?.id === release.id;
  const waits = isWaiting(release);
  const pageLink = (to: number, label: MessageId) => (
    <Link className="button quiet" href={hrefOf("office/release", { id: release.id, query: { page: String(to) } })}>
      {t(label)}
    </Link>
  );
  return (
    <Screen
      key={release.id}
      title={release.name}
      back={{ href: hrefOf("office/releases"), label: t("menu.releases") }}
      badge={<ReleaseBadge {...release} />}
      actions={
        waits && (
          <>
            {!isChosen && release.decides && (
              <ActionButton intent="choose">{t("office.releases.workInIt")}</ActionButton>
            )}
            <ActionButton intent="view">{t("office.releases.viewOnSite")}</ActionButton>
          </>
        )
      }
    >
      <div className="with-history">
        <div className="stack">
          <StatePanel release={release} changes={changes.total} />
          <h2 className="release-count">{t("office.releases.changes", { count: changes.total })}</h2>
          {changes.total === 0 && waits && <p className="empty">{t("office.releases.noChanges")}</p>}
          {changes.rows.map((change) => (
            <ChangePanel key={`${change.type}/${change.id}`} change={change}>
              <Slot parts={changeNotes} change={change} panels={panels} />
            </ChangePanel>
          ))}
          <nav className="actions" aria-label={t("office.list.paging")}>
            {page > 1 && pageLink(page - 1, "office.list.previous")}
            {page * pageSize < changes.total && pageLink(page + 1, "office.list.next")}
          </nav>
          <Slot parts={reviews} release={release} panels={panels} />
          <StepsPanel release={release} changes={changes.total}>
            {changes.total > pageSize && (
              <p className="note">{t("office.releases.actsOnAllPages", { count: changes.total })}</p>
            )}
            <Slot parts={approvalNotes} panels={panels} />
          </StepsPanel>
        </div>
        <div className="stack">
          {waits && release.decides && <SettingsPanel release={release} />}
          {waits && release.links && <PreviewLinksPanel links={release.links} />}
          <EventsPanel events={release.events} />
        </div>
      </div>
    </Screen>
  );
}
