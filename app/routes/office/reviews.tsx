import { useLoaderData, useSearchParams } from "react-router";
import { Badge, Panel, Screen } from "#app/features/back-office/screen.tsx";
import { Table } from "#app/features/back-office/table.tsx";
import { useReloadOnConflict } from "#app/features/back-office/use-reload-on-conflict.ts";
import { Form, Submit } from "#app/features/forms/form.tsx";
import { useForm } from "#app/features/forms/use-form.ts";
import { ApprovalFields } from "#app/features/releases/approval-fields.tsx";
import { act, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { PageLink } from "#app/ui/link.tsx";
import { useDayText } from "#app/ui/time.tsx";
import { found } from "#domain/errors.ts";
import { MARKETS } from "#domain/locales.ts";
import { listQuery } from "#domain/paging.ts";
import { listReviews, renew } from "#worker/services/releases/reviews.ts";

export const loader = load(({ context, query }) => listReviews(context, listQuery(query)));

export const action = act(({ context }, { text }) =>
  renew(context, text("release"), found(MARKETS.find((market) => market === text("market"))), Number(text("round")), {
    capacity: text("capacity") || undefined,
    reviewOn: text("reviewOn") || undefined,
  }),
);

type Loaded = Awaited<ReturnType<typeof loader>>;

function Renewal({
  row: { release, market, round, missing },
  reviewOn,
}: {
  row: Loaded["rows"][number];
  reviewOn: string;
}) {
  const t = useT();
  const form = useForm({ defaults: { reviewOn } });
  useReloadOnConflict(form);
  return (
    <Form of={form} explains className="actions">
      {Object.entries({ release, market, round }).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <ApprovalFields capacities={missing.filter(Boolean)} />
      <Submit className="button quiet">{t("office.reviews.renew")}</Submit>
    </Form>
  );
}

export default function Reviews() {
  const t = useT();
  const { rows, total, reviewOn } = useLoaderData<typeof loader>();
  const dayText = useDayText();
  const showsAll = useSearchParams()[0].get("when") === "all";
  return (
    <Screen
      title={t("menu.reviews")}
      actions={
        <PageLink className="button quiet" to="office/reviews" params={{ query: showsAll ? {} : { when: "all" } }}>
          {t(showsAll ? "office.reviews.showDue" : "office.reviews.showAll")}
        </PageLink>
      }
    >
      <Panel>
        <Table
          label={t("menu.reviews")}
          rows={rows}
          total={total}
          empty={t("office.reviews.about")}
          columns={[
            {
              label: t("office.releases.reviewOn"),
              cell: (row) =>
                row.isOverdue ? <Badge state="refuse">{dayText(row.reviewOn)}</Badge> : dayText(row.reviewOn),
            },
            { label: t("office.reviews.number"), cell: ({ number }) => number },
            {
              label: t("office.common.content"),
              cell: ({ release, name, items }) => (
                <>
                  <PageLink to="office/release" params={{ id: release }}>
                    {name}
                  </PageLink>{" "}
                  <span className="small">{t("office.reviews.stillShown", { count: items })}</span>
                </>
              ),
            },
            {
              label: t("office.reviews.renewal"),
              cell: (row) => (
                <>
                  {row.renewedBy.length > 0 && (
                    <p className="small">
                      {t("office.reviews.renewedBy", {
                        names: row.renewedBy.join(", "),
                        missing: row.missing.join(", "),
                      })}
                    </p>
                  )}
                  {row.mayRenew && <Renewal key={row.number} row={row} reviewOn={reviewOn} />}
                </>
              ),
            },
          ]}
        />
      </Panel>
    </Screen>
  );
}
