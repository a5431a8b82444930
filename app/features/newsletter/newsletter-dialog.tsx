import { useState } from "react";
import type { loader } from "../../routes/newsletter/sign-up.tsx";
import { useHref } from "../../routing/site.ts";
import { PageDialog } from "../shell/page-dialog.tsx";
import { ExpertChoice, SignUpForm } from "./sign-up.tsx";

type Loaded = Awaited<ReturnType<typeof loader>>;

/** The choice, the form, and the thanks. It needs no banner around it, and closing it starts it afresh. */
export default function NewsletterDialog({ onClose }: { onClose: () => void }) {
  const page = useHref()("newsletter");
  const [isUser, setUser] = useState(false);

  return (
    <PageDialog<Loaded> page={page} title={({ words }) => words.newsletter.title} onClose={onClose}>
      {({ countries, words: { newsletter: words } }) =>
        isUser ? (
          <div ref={focusFirstField}>
            <SignUpForm countries={countries} action={page} />
          </div>
        ) : (
          <div className="stack">
            <p className="lead">{words.question}</p>
            <button type="button" className="choice" onClick={() => setUser(true)}>
              <strong>{words.user}</strong> {words.userText}
            </button>
            <ExpertChoice />
          </div>
        )
      }
    </PageDialog>
  );
}

const focusFirstField = (element: HTMLElement | null) => element?.querySelector("select")?.focus();
