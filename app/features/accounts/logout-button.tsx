import { useT } from "#app/routing/messages.tsx";
import { usePathTo } from "#app/routing/root-data.ts";
import { Icon } from "#app/ui/icons.tsx";

export function LogoutButton({ className }: { className: string }) {
  const t = useT();

  return (
    <form method="post" action={usePathTo()("accounts/logout")} className="logout">
      <button className={className} title={t("shell.logout")}>
        <Icon name="leave" />
        <span>{t("shell.logout")}</span>
      </button>
    </form>
  );
}
