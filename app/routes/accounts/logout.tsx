import { redirectDocument } from "react-router";
import { LogoutButton } from "../../features/accounts/logout-button.tsx";
import { wordsFor } from "../../i18n/messages.server.ts";
import { useWords } from "../../i18n/words.ts";
import { act, load } from "../../routing/handlers.server.ts";
import { Sheet } from "../../ui/sheet.tsx";

export const loader = load(({ locale }) => ({ words: wordsFor(locale, "login") }));

export const action = act(async ({ endSessions, locale }) => {
  await endSessions();
  return redirectDocument(`/${locale}`, 303);
});

export default function Logout() {
  return (
    <Sheet title={useWords("shell").logout} lead={useWords("login").logoutText}>
      <LogoutButton className="button" />
    </Sheet>
  );
}
