import type { ComponentType } from "react";
import { renderToString } from "react-dom/server";
import { AddMessages, useT } from "#app/routing/messages.tsx";
import { IslandPlace } from "#app/routing/root-data.ts";
import { ServedContext } from "#app/routing/served.ts";
import { Icon } from "#app/ui/icons.tsx";
import type { Heads } from "#domain/addresses/paths.ts";
import { getOrInsert } from "#domain/collections.ts";
import type { Locale } from "#domain/locales.ts";
import type { MessageGroup, MessageId } from "#domain/messages.ts";
import { messagesFor } from "#messages/index.ts";
import ofModules from "#site/slots/ready-dialogs.ts";
import { ConsentForm } from "../consent/consent.tsx";

interface ReadyDialog {
  name: string;
  title: MessageId;
  messages: MessageGroup;
  Content: ComponentType;
}

const DIALOGS: ReadyDialog[] = [
  ...ofModules,
  { name: "consent", title: "consent.settings", messages: "consent", Content: ConsentForm },
];

function Frame({ name, title, Content }: ReadyDialog) {
  const t = useT();
  return (
    <dialog id={`${name}-dialog`} className="dialog" aria-label={t(title)} closedby="any">
      <header>
        <h2>{t(title)}</h2>
        <form method="dialog">
          <button className="icon-button" aria-label={t("shell.close")}>
            <Icon name="close" />
          </button>
        </form>
      </header>
      <Content />
    </dialog>
  );
}

const rendered = new WeakMap<Heads, Map<Locale, string>>();

/** The dialogs that must open before any island has loaded. They are the same on all pages of a locale, and reading matter on all. */
export function dialogTemplates({ locale, heads }: { locale: Locale; heads: Heads }): string {
  const byLocale = getOrInsert(rendered, heads, () => new Map<Locale, string>());
  return getOrInsert(byLocale, locale, () =>
    renderToString(
      <ServedContext value={{ consent: "unstated", dialogs: "", readingScripts: [] }}>
        <IslandPlace value={{ locale, heads }}>
          <AddMessages messages={messagesFor(locale, "shell", ...DIALOGS.map(({ messages }) => messages))}>
            {DIALOGS.map((dialog) => (
              <Frame key={dialog.name} {...dialog} />
            ))}
          </AddMessages>
        </IslandPlace>
      </ServedContext>,
    ),
  );
}
