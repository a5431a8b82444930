import { useLoaderData } from "react-router";
import { ActionButton } from "../../features/back-office/action-button.tsx";
import { Badge, Panel, Places, Screen } from "../../features/back-office/screen.tsx";
import { useSay } from "../../i18n/say.ts";
import { act, byIntent, load } from "../../routing/handlers.server.ts";

export const loader = load(({ services }) => services.launch.checklist());

export const action = act(({ services: { launch } }, { intent }) =>
  byIntent(intent, { removeDemo: () => launch.removeDemo(), goLive: () => launch.goLive() }),
);
export { keepTyping as clientAction } from "../../routing/outcome.ts";

export default function Launch() {
  const { live, demoItems, leftovers } = useLoaderData<typeof loader>();
  const say = useSay();
  return (
    <Screen
      title={say("Start-Checkliste", "Launch checklist")}
      badge={
        <Badge state={live ? "published" : "pending"}>
          {live
            ? say("Für Besucher geöffnet", "Open to visitors")
            : say("Besucher sehen die Warteseite", "Visitors see the holding page")}
        </Badge>
      }
      actions={
        !live && (
          <ActionButton intent="goLive" className="button">
            {say("Live schalten", "Go live")}
          </ActionButton>
        )
      }
    >
      <Panel title={say("Demo-Inhalte", "Demo content")}>
        {demoItems > 0 ? (
          <>
            <p>
              {say(
                `${demoItems} Einträge der Demo hat niemand bearbeitet. Was Sie geändert oder verwendet haben, bleibt.`,
                `Nobody has edited ${demoItems} items of the demo. What you have changed or used stays.`,
              )}
            </p>
            <ActionButton
              intent="removeDemo"
              className="button danger"
              question={say(
                "Alle unbearbeiteten Demo-Inhalte entfernen?",
                "Remove all demo content that nobody edited?",
              )}
            >
              {say("Demo-Inhalte entfernen", "Remove demo content")}
            </ActionButton>
          </>
        ) : (
          <p role="status">
            {say("Es sind keine unbearbeiteten Demo-Inhalte mehr da.", "No unedited demo content is left.")}
          </p>
        )}
      </Panel>
      {leftovers.map(({ label, count, places }) => (
        <Panel key={label.en}>
          <h2>
            {say(label)}{" "}
            <Badge state={count > 0 ? "pending" : "done"}>
              {count > 0 ? say(`Noch ${count}`, `${count} left`) : say("Erledigt", "Done")}
            </Badge>
          </h2>
          {count > 0 && <Places of={places} />}
        </Panel>
      ))}
    </Screen>
  );
}
