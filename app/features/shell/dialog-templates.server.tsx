import { type ReactNode, use } from "react";
import { AddMessages, useT } from "#app/routing/messages.tsx";
import { useLocale } from "#app/routing/root-data.ts";
import { ServedContext } from "#app/routing/served.ts";
import { Icon } from "#app/ui/icons.tsx";
import { messagesFor } from "#messages/index.ts";
import { ConsentForm } from "../consent/consent.tsx";
import SearchForm from "../search/search-form.tsx";

function Shell({
  name,
  title,
  children,
}: {
  name: string;
  title: "search.title" | "consent.settings";
  children: ReactNode;
}) {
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
      {children}
    </dialog>
  );
}

/** The dialogs that must open before any island has loaded. Only the server renders them, so on every page they are reading matter. */
export function DialogTemplates() {
  const served = use(ServedContext);
  return (
    <ServedContext value={served && { ...served, readingScripts: [] }}>
      <AddMessages messages={messagesFor(useLocale(), "search", "consent")}>
        <Shell name="search" title="search.title">
          <SearchForm />
        </Shell>
        <Shell name="consent" title="consent.settings">
          <ConsentForm />
        </Shell>
      </AddMessages>
    </ServedContext>
  );
}
