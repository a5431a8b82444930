import type { Named } from "offizin";
import { Dialog, useIslandForm, usePathTo, useT } from "offizin/ui";
import { useState } from "react";
import { ExpertChoice, SIGN_UP_FORM, SignUpForm } from "./sign-up.tsx";

const focusFirstField = (element: HTMLElement | null) => element?.querySelector("select")?.focus();

function Steps({ countries }: { countries: Named[] }) {
  const t = useT();
  const form = useIslandForm(usePathTo()("newsletter/sign-up-data"), SIGN_UP_FORM);
  const [isUser, setUser] = useState(false);
  if (isUser)
    return (
      <div ref={focusFirstField}>
        <SignUpForm form={form} countries={countries} />
      </div>
    );
  return (
    <div className="stack">
      <p className="lead">{t("newsletter.question")}</p>
      <button type="button" className="choice" onClick={() => setUser(true)}>
        <strong>{t("newsletter.user")}</strong> {t("newsletter.userText")}
      </button>
      <ExpertChoice />
    </div>
  );
}

/** The choice, the form, and the thanks. It needs no banner around it, and closing it starts it afresh. */
export default function NewsletterDialog({ countries, onClose }: { countries: Named[]; onClose: () => void }) {
  return (
    <Dialog title={useT()("newsletter.title")} onClose={onClose}>
      <Steps countries={countries} />
    </Dialog>
  );
}
