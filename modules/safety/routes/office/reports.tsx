import { listQuery } from "offizin";
import { act, byIntent, load } from "offizin/server";
import {
  ActionButton,
  Badge,
  ExportButtons,
  ListFilters,
  optionsOf,
  PageLink,
  Panel,
  Screen,
  Table,
  Time,
  usePathTo,
  useT,
} from "offizin/ui";
import { useState } from "react";
import { useLoaderData } from "react-router";
import { REPORT_COLUMNS, REPORT_SOURCES, REPORT_STATES, SERIOUSNESS, referenceOf } from "../../domain/reports.ts";
import * as register from "../../services/register.ts";
import * as steps from "../../services/steps.ts";
import { Deadline } from "../../ui/deadline.tsx";

export const loader = load(({ context, query }) => register.list(context, listQuery(query)));

export const action = act(({ context }, { intent, text }) =>
  byIntent(intent, {
    spam: () => steps.confirmSpam(context, text("ids").split(" ")),
    dismiss: () => steps.dismissUnjudged(context, text("ids").split(" ")),
  }),
);
export { keepTyping as clientAction } from "offizin/ui";

export default function Reports() {
  const t = useT();
  const { rows, total } = useLoaderData<typeof loader>();
  const spam = rows.filter(({ progress }) => progress.state === "spam").map(({ id }) => id);
  const [spared, setSpared] = useState<string[]>([]);
  const ticked = rows.filter(({ id, isJudgedInList }) => isJudgedInList && !spared.includes(id)).map(({ id }) => id);
  const toggle = (id: string) => setSpared(spared.includes(id) ? spared.filter((one) => one !== id) : [...spared, id]);
  const title = t("menu.sideEffects");
  const columns = REPORT_COLUMNS.map((id) => ({ id, name: id }));
  return (
    <Screen title={title} actions={<ExportButtons address={usePathTo()("office/report-export")} columns={columns} />}>
      <p className="small">{t("office.reports.notSentByUs")}</p>
      <Panel>
        <ListFilters
          filters={[
            { name: "state", label: t("office.common.status"), options: optionsOf(REPORT_STATES, t) },
            { name: "seriousness", label: t("office.reports.seriousness"), options: optionsOf(SERIOUSNESS, t) },
          ]}
        />
        <Table
          about={t("office.about.reports")}
          label={title}
          rows={rows}
          total={total}
          columns={[
            {
              label: t("office.reports.reference"),
              cell: ({ id, isJudgedInList }) => (
                <span className="check">
                  {isJudgedInList && (
                    <input
                      type="checkbox"
                      checked={ticked.includes(id)}
                      onChange={() => toggle(id)}
                      aria-label={`${t("office.reports.dismiss")}: ${referenceOf(id)}`}
                    />
                  )}
                  <PageLink to="office/report" params={{ id }} className="unbroken">
                    {referenceOf(id)}
                  </PageLink>
                </span>
              ),
            },
            {
              label: t("office.common.status"),
              cell: ({ progress }) => (
                <>
                  <Badge state={progress.state}>{t(REPORT_STATES[progress.state])}</Badge>
                  <Deadline {...progress} />
                </>
              ),
            },
            { label: t("office.reports.remedy"), cell: ({ remedy }) => remedy },
            { label: t("office.reports.reaction"), cell: ({ reaction }) => reaction },
            { label: t("office.reports.seriousness"), cell: ({ seriousness }) => t(SERIOUSNESS[seriousness]) },
            { label: t("office.reports.source"), cell: ({ kind }) => t(REPORT_SOURCES[kind]) },
            { label: t("office.inbox.received"), sort: "createdAt", cell: ({ createdAt }) => <Time at={createdAt} /> },
          ]}
        />
        {ticked.length > 0 && (
          <ActionButton
            intent="dismiss"
            fields={{ ids: ticked.join(" ") }}
            className="button"
            question={t("office.reports.dismissQuestion", { count: ticked.length })}
          >
            {t("office.reports.dismissTicked", { count: ticked.length })}
          </ActionButton>
        )}
        {spam.length > 0 && (
          <ActionButton
            intent="spam"
            fields={{ ids: spam.join(" ") }}
            className="button danger"
            question={t("office.reports.spamQuestion", { count: spam.length })}
          >
            {t("office.reports.deleteSpam", { count: spam.length })}
          </ActionButton>
        )}
      </Panel>
    </Screen>
  );
}
