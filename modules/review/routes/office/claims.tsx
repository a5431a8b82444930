import { can, listQuery } from "offizin";
import { act, byIntent, load } from "offizin/server";
import {
  ActionButton,
  Form,
  Input,
  Link,
  ListFilters,
  Panel,
  Screen,
  Submit,
  Table,
  useForm,
  usePathTo,
  useT,
} from "offizin/ui";
import { useLoaderData } from "react-router";
import { type ClaimView, confirmClaim, listClaims, removeClaim } from "../../services/claims.ts";
import { ClaimNote } from "../../ui/notes.tsx";

export const loader = load(async ({ context, query, viewer }) => ({
  ...(await listClaims(context, listQuery(query))),
  mayWrite: can(viewer, "claims:write"),
}));

export const action = act(({ context }, { intent, text }) =>
  byIntent(intent, {
    confirm: () => confirmClaim(context, text("id"), text("pages")),
    remove: () => removeClaim(context, text("id")),
  }),
);

function Confirmation({ claim: { id, pages } }: { claim: ClaimView }) {
  const t = useT();
  const form = useForm({ intent: "confirm", defaults: { pages } });
  return (
    <Form of={form} explains className="actions">
      <input type="hidden" name="id" value={id} />
      <Input name="pages" label={t("office.claims.pages")} />
      <Submit className="button quiet">{t("office.claims.stillHolds")}</Submit>
    </Form>
  );
}

export default function Claims() {
  const t = useT();
  const { mayWrite, ...list } = useLoaderData<typeof loader>();
  return (
    <Screen title={t("office.claims.title")} back={{ href: usePathTo()("office/sources"), label: t("menu.sources") }}>
      <Panel>
        <ListFilters
          filters={[
            {
              name: "state",
              label: t("office.common.status"),
              options: [{ value: "outdated", label: t("office.claims.sourceChanged") }],
            },
          ]}
        />
        <Table
          label={t("office.claims.title")}
          {...list}
          about={t("office.claims.about")}
          columns={[
            {
              label: t("office.common.content"),
              cell: ({ place }) => place && <Link href={place.href}>{place.title}</Link>,
            },
            { label: t("office.claims.claim"), cell: (claim) => <ClaimNote claim={claim} /> },
            {
              label: t("office.claims.step"),
              cell: (claim) =>
                mayWrite && (
                  <div key={claim.id} className="stack">
                    {(claim.isOutdated || claim.isReworded) && <Confirmation claim={claim} />}
                    <ActionButton intent="remove" fields={{ id: claim.id }} className="link">
                      {t("office.common.remove")}
                    </ActionButton>
                  </div>
                ),
            },
          ]}
        />
      </Panel>
    </Screen>
  );
}
