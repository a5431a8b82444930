import { listQuery } from "offizin";
import { act, load } from "offizin/server";
import {
  Badge,
  Form,
  Input,
  ListFilters,
  optionsOf,
  PageLink,
  Panel,
  Screen,
  Submit,
  Table,
  Time,
  useForm,
  usePathTo,
  useReloadOnConflict,
  useT,
} from "offizin/ui";
import { useLoaderData } from "react-router";
import { ENTRY_STATES } from "../../domain/names.ts";
import { drawWinners, listDraws } from "../../services/draws.ts";
import { listEntries } from "../../services/entries.ts";

export const loader = load(async ({ context, id, query }) => {
  const [listed, draws] = await Promise.all([listEntries(context, id, listQuery(query)), listDraws(context, id)]);
  return { ...listed, draws };
});

export const action = act(({ context, id }, { values }) => drawWinners(context, id, values));
export { keepTyping as clientAction } from "offizin/ui";

const BADGES = { accepted: "done", won: "published", unconfirmed: "draft", suspect: "spam" };

function Draws() {
  const t = useT();
  const {
    form: { id, isOpen },
    draws,
  } = useLoaderData<typeof loader>();
  const form = useForm({ defaults: { winners: "1" } });
  useReloadOnConflict(form);
  return (
    <Panel title={t("office.entries.draw")} className="stack">
      {draws.map(({ at, author, entrants, winners }) => (
        <p key={at}>
          <PageLink to="office/entries" params={{ id, query: { state: "won" } }}>
            {t("office.entries.drawn", { winners: winners.length, entrants })}
          </PageLink>{" "}
          <span className="small">
            <Time at={at} /> · {author}
          </span>
        </p>
      ))}
      <Form of={form} explains shownState={String(draws.length)}>
        <Input
          name="winners"
          label={t("office.entries.winners")}
          hint={t(isOpen ? "office.entries.stillOpen" : "office.entries.drawHint")}
          inputMode="numeric"
          span={3}
        />
        <Submit onClick={(event) => confirm(t("office.entries.drawQuestion")) || event.preventDefault()}>
          {t("office.entries.drawNow")}
        </Submit>
      </Form>
    </Panel>
  );
}

export default function Entries() {
  const t = useT();
  const pathTo = usePathTo();
  const { form, rows, total } = useLoaderData<typeof loader>();
  const actions = ["xlsx", "csv"].map((format) => (
    <a
      key={format}
      className="button quiet"
      href={pathTo("office/entry-export", { id: form.id, query: { format } })}
      download
    >
      {t("office.audit.export", { format: format.toUpperCase() })}
    </a>
  ));
  return (
    <Screen
      title={form.title}
      back={{ href: pathTo("office/entry-lists"), label: t("menu.entries") }}
      actions={actions}
    >
      {form.isDraw && <Draws />}
      <Panel>
        <ListFilters
          filters={[{ name: "state", label: t("office.common.status"), options: optionsOf(ENTRY_STATES, t) }]}
        />
        <Table
          about={t("office.entries.noneYet")}
          label={t("menu.entries")}
          rows={rows}
          total={total}
          columns={[
            {
              label: t("office.inbox.from"),
              cell: ({ id, name, email }) => (
                <PageLink to="office/entry" params={{ id }}>
                  {name || email || t("office.entries.unnamed")}
                </PageLink>
              ),
            },
            { label: t("office.common.email"), cell: ({ email }) => email },
            { label: t("office.common.content"), cell: ({ summary }) => summary },
            {
              label: t("office.common.status"),
              cell: ({ state }) => <Badge state={BADGES[state]}>{t(ENTRY_STATES[state])}</Badge>,
            },
            { label: t("office.inbox.received"), sort: "createdAt", cell: ({ createdAt }) => <Time at={createdAt} /> },
          ]}
        />
      </Panel>
    </Screen>
  );
}
