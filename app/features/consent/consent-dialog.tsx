import { useT } from "#app/routing/messages.tsx";
import { Dialog } from "#app/ui/dialog.tsx";
import { useConsent } from "./consent.tsx";

export default function ConsentDialog({ onClose }: { onClose: () => void }) {
  const t = useT();
  const [choice, decide] = useConsent();
  const save = (form: FormData) => {
    decide(form.has("performance"));
    onClose();
  };

  return (
    <Dialog title={t("consent.settings")} onClose={onClose}>
      <form className="form" action={save}>
        <label className="check">
          <input type="checkbox" checked disabled />
          <span>
            <strong>{t("consent.necessary")}</strong>
            <br />
            {t("consent.necessaryText")}
          </span>
        </label>
        <label className="check">
          <input type="checkbox" name="performance" defaultChecked={choice === "accepted"} />
          <span>
            <strong>{t("consent.performance")}</strong>
            <br />
            {t("consent.performanceText")}
          </span>
        </label>
        <button className="button">{t("consent.save")}</button>
      </form>
    </Dialog>
  );
}
