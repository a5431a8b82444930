import { useT } from "#app/routing/messages.tsx";
import { usePathTo } from "#app/routing/root-data.ts";
import { Icon } from "#app/ui/icons.tsx";
import ofModules from "#site/slots/at-logout.ts";

/** Starts the keys under which `localStorage` keeps an editor's unsaved typing. */
export const TYPING_KEY = "offizin.typing.";

/** Nothing that the browser holds of somebody stays for the next person at this computer. */
function leaveNothing(): void {
  for (const forget of ofModules as readonly (() => void)[]) forget();
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(TYPING_KEY)) localStorage.removeItem(key);
  } catch {
    // Storage that is blocked holds nothing.
  }
}

export function LogoutButton({ className }: { className: string }) {
  const t = useT();

  return (
    <form method="post" action={usePathTo()("accounts/logout")} className="logout" onSubmit={leaveNothing}>
      <button className={className} title={t("shell.logout")}>
        <Icon name="leave" />
        <span>{t("shell.logout")}</span>
      </button>
    </form>
  );
}
