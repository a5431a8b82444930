import { useT } from "#app/routing/messages.tsx";
import { usePathTo } from "#app/routing/root-data.ts";
import { Icon } from "#app/ui/icons.tsx";
import { MARKETS } from "#domain/locales.ts";
import { writeBasket } from "../basket/storage.client.ts";

/** A basket tells of someone's health, so it does not stay for the next person at this computer. */
function emptyBaskets(): void {
  for (const market of MARKETS) writeBasket(market, []);
}

export function LogoutButton({ className }: { className: string }) {
  const t = useT();

  return (
    <form method="post" action={usePathTo()("accounts/logout")} className="logout" onSubmit={emptyBaskets}>
      <button className={className} title={t("shell.logout")}>
        <Icon name="leave" />
        <span>{t("shell.logout")}</span>
      </button>
    </form>
  );
}
