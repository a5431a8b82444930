import { COUNTED_AHEAD } from "offizin";
import { act, byIntent, load } from "offizin/server";
import { ActionButton, Facts, Panel, Screen, Table, Time, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import * as brevo from "../../services/status.ts";

export const loader = load(({ context }) => brevo.status(context));

export const action = act(({ context }, { intent }) => byIntent(intent, { compare: () => brevo.compareNow(context) }));
export { keepTyping as clientAction } from "offizin/ui";

export default function BrevoStatus() {
  const t = useT();
  const { hasKey, lists, isComparing, comparedAt, failure, waiting, refused } = useLoaderData<typeof loader>();
  if (!hasKey)
    return (
      <Screen title="Brevo">
        <Panel>
          <p>{t("office.brevo.notConnected")}</p>
          <code>npx offizin secret BREVO_API_KEY --remote</code>
        </Panel>
      </Screen>
    );

  const isInStep = !!comparedAt && !failure && !isComparing && waiting + refused.length === 0;
  return (
    <Screen title="Brevo" actions={<ActionButton intent="compare">{t("office.brevo.compareNow")}</ActionButton>}>
      {failure && (
        <p className="note bad" role="status">
          {t("office.brevo.failing", { error: failure.text })} <Time at={failure.since} />
          {failure.text.startsWith("401") && <span className="own-line">{t("office.brevo.unauthorised")}</span>}
        </p>
      )}
      {isInStep && <p className="note good">{t("office.brevo.inStep")}</p>}
      <Panel>
        <Facts
          of={[
            [t("office.brevo.waiting"), waiting > COUNTED_AHEAD ? `${COUNTED_AHEAD}+` : String(waiting)],
            [
              t("office.brevo.lastComparison"),
              comparedAt && !isComparing ? <Time key="at" at={comparedAt} /> : t("office.brevo.underWay"),
            ],
            [t("office.brevo.lists"), lists.join(", ")],
          ]}
        />
      </Panel>
      {refused.length > 0 && (
        <Panel title={t("office.brevo.refused")}>
          <Table
            label={t("office.brevo.refused")}
            rows={refused}
            columns={[
              { label: t("office.common.email"), cell: ({ email }) => email },
              { label: t("office.outbox.error"), cell: ({ error }) => error },
            ]}
          />
        </Panel>
      )}
    </Screen>
  );
}
