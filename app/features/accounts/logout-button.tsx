import { useSetAtom } from "jotai";
import { useWords } from "../../i18n/words.ts";
import { useHref } from "../../routing/site.ts";
import { Icon } from "../../ui/icons.tsx";
import { emptyAllBasketsAtom } from "../basket/store.ts";

/** A basket tells of someone's health, so it does not stay for the next person at this computer. */
export function LogoutButton({ className }: { className: string }) {
  const { logout } = useWords("shell");
  const emptyBaskets = useSetAtom(emptyAllBasketsAtom);
  return (
    <form method="post" action={useHref()("logout")} className="logout" onSubmit={() => emptyBaskets()}>
      <button className={className} title={logout}>
        <Icon name="leave" />
        <span>{logout}</span>
      </button>
    </form>
  );
}
