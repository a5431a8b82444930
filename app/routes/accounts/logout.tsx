import { redirectDocument } from "react-router";
import { LogoutButton } from "#app/features/accounts/logout-button.tsx";
import { act, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Sheet } from "#app/ui/sheet.tsx";
import { pathTo } from "#domain/addresses/paths.ts";
import { messagesFor } from "#messages/index.ts";

export const loader = load(({ locale }) => ({ messages: messagesFor(locale, "login") }));

export const action = act(async ({ endSessions, locale }) => {
  await endSessions();
  return redirectDocument(pathTo("home", locale), 303);
});

export default function Logout() {
  const t = useT();
  return (
    <Sheet title={t("shell.logout")} lead={t("login.logoutText")}>
      <LogoutButton className="button" />
    </Sheet>
  );
}
