import { useWords } from "../../i18n/words.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { useConsent } from "./consent.tsx";

export default function ConsentDialog({ onClose }: { onClose: () => void }) {
  const words = useWords("consent");
  const [choice, decide] = useConsent();
  const save = (form: FormData) => {
    decide(form.has("performance"));
    onClose();
  };

  return (
    <Dialog title={words.settings} onClose={onClose}>
      <form className="form" action={save}>
        <label className="check">
          <input type="checkbox" checked disabled />
          <span>
            <strong>{words.necessary}</strong>
            <br />
            {words.necessaryText}
          </span>
        </label>
        <label className="check">
          <input type="checkbox" name="performance" defaultChecked={choice === "accepted"} />
          <span>
            <strong>{words.performance}</strong>
            <br />
            {words.performanceText}
          </span>
        </label>
        <button className="button">{words.save}</button>
      </form>
    </Dialog>
  );
}
