import { type IslandComponent, showDialog } from "#app/islands/mount.tsx";
import { pathTo } from "#domain/addresses/paths.ts";
import type { RouteName } from "#domain/addresses/routes.ts";
import { mergeTables } from "#domain/collections.ts";
import type { Locale } from "#domain/locales.ts";
import type { Catalogue } from "#domain/messages.ts";
import ofModules from "#site/slots/dialogs.ts";
import LoginDialog from "../accounts/login-dialog.tsx";
import { showFailure, showNotice } from "./notice.client.ts";

/** Each with the route whose loader gives its props and messages. */
type Fetched = readonly [IslandComponent, RouteName];

const DIALOGS = mergeTables<Fetched>([{ login: [LoginDialog, "accounts/login-data"] }, ...ofModules]);

let isOpen = false;

/** A dialog gets its props and messages from the loader of the page that it stands in for. Resolves when it is closed. */
export async function openDialog(name: string): Promise<void> {
  if (isOpen) return showNotice();
  isOpen = true;
  const [Dialog, route] = DIALOGS[name] as Fetched;
  const locale = location.pathname.slice(1, 6) as Locale;
  const loaded = await fetch(pathTo(route, locale))
    .then((response) => (response.ok ? (response.json() as Promise<{ messages: Catalogue }>) : undefined))
    .catch(() => undefined);
  if (loaded) {
    const { messages, ...props } = loaded;
    showNotice();
    await showDialog(Dialog, { locale, messages, props });
  } else showFailure();
  isOpen = false;
}
