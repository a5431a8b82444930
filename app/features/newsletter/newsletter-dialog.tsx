import { useState } from "react";
import type { loader } from "#app/routes/newsletter/sign-up.tsx";
import { useT } from "#app/routing/messages.tsx";
import { usePathTo } from "#app/routing/root-data.ts";
import type { Named } from "#domain/view/site.ts";
import { PageDialog } from "../shell/page-dialog.tsx";
import { ExpertChoice, SignUpForm } from "./sign-up.tsx";

type Loaded = Awaited<ReturnType<typeof loader>>;

const focusFirstField = (element: HTMLElement | null) => element?.querySelector("select")?.focus();

function Steps({ countries, page }: { countries: Named[]; page: string }) {
  const t = useT();
  const [isUser, setUser] = useState(false);
  if (isUser)
    return (
      <div ref={focusFirstField}>
        <SignUpForm countries={countries} action={page} />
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
export default function NewsletterDialog({ onClose }: { onClose: () => void }) {
  const page = usePathTo()("newsletter/sign-up");
  return (
    <PageDialog<Loaded> page={page} title="newsletter.title" onClose={onClose}>
      {({ countries }) => <Steps countries={countries} page={page} />}
    </PageDialog>
  );
}
