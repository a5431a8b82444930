import { useLoaderData } from "react-router";
import { STANDINGS } from "../../../worker/domain/standing.ts";
import { Badge, Panel, Screen } from "../../features/back-office/screen.tsx";
import { Table } from "../../features/back-office/table.tsx";
import { useSay } from "../../i18n/say.ts";
import { load } from "../../routing/handlers.server.ts";
import { useSite } from "../../routing/site.ts";
import { PageLink } from "../../ui/link.tsx";
import { Time } from "../../ui/time.tsx";

export const loader = load(({ services }) => services.overview.attention());

export default function Start() {
  const { queues, drafts } = useLoaderData<typeof loader>();
  const say = useSay();
  const { staff } = useSite();
  const title = say("Entwürfe und Geplantes", "Drafts and what is scheduled");
  return (
    <Screen title={say(`Guten Tag, ${staff?.name}`, `Hello, ${staff?.name}`)}>
      {staff?.holding && (
        <p className="note">
          {say("Besucher sehen noch die Warteseite.", "Visitors still see the holding page.")}{" "}
          <PageLink to="launch">{say("Zur Start-Checkliste", "Open the launch checklist")}</PageLink>
        </p>
      )}
      {queues.length > 0 && (
        <ul className="queues">
          {queues.map(({ label, path, count }) => (
            <li key={path} className="panel card" data-waiting={count > 0 || undefined}>
              <strong>{count}</strong>{" "}
              <PageLink to={path} className="covers">
                {say(label)}
              </PageLink>
            </li>
          ))}
        </ul>
      )}
      {!!staff?.editableLocales.length && (
        <Panel title={say("Texte ändern", "Changing texts")}>
          <p>
            {say(
              "Öffnen Sie die Website und klicken Sie auf den Satz, den Sie ändern möchten.",
              "Open the site and click the sentence that you want to change.",
            )}
          </p>
          <p className="actions">
            <PageLink to="" className="button">
              {say("Auf der Website bearbeiten", "Edit on the site")}
            </PageLink>
            <PageLink to="translations" className="button quiet">
              {say("Offene Übersetzungen", "Open translations")}
            </PageLink>
          </p>
        </Panel>
      )}
      {staff?.editsContent && (
        <Panel title={title}>
          <Table
            label={title}
            rows={drafts}
            empty={say("Alles ist veröffentlicht.", "Everything is published.")}
            columns={[
              { label: say("Titel", "Title"), cell: (row) => <PageLink to={row.path}>{row.title}</PageLink> },
              { label: say("Art", "Kind"), cell: ({ kind }) => say(kind) },
              { label: "Status", cell: ({ standing }) => <Badge state={standing}>{STANDINGS[standing]}</Badge> },
              { label: say("Geändert", "Changed"), cell: ({ changedAt }) => <Time at={changedAt} /> },
            ]}
          />
        </Panel>
      )}
    </Screen>
  );
}
