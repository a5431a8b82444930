import { atom, useAtom, useSetAtom } from "jotai";
import { useEffect } from "react";
import { useT } from "#app/routing/messages.tsx";
import { reloadPage } from "#app/routing/stale-tab.ts";
import { PageLink } from "#app/ui/link.tsx";
import { overlayAtom } from "../shell/overlays.tsx";
import { writeCookie } from "./cookies.ts";

type Choice = "unread" | "undecided" | "accepted" | "declined";

// Pages are cached and shared, so consent is read in the browser alone.
const choiceAtom = atom<Choice>("unread");
choiceAtom.onMount = (set) => {
  const [, performance] = /(?:^|; )consent=[^;]*performance%22%3A(true|false)/.exec(document.cookie) ?? [];
  set(performance ? (performance === "true" ? "accepted" : "declined") : "undecided");
};

export function useConsent(): [Choice, (performance: boolean) => void] {
  const [choice, setChoice] = useAtom(choiceAtom);
  const decide = (performance: boolean) => {
    writeCookie("consent", JSON.stringify({ necessary: true, performance }));
    setChoice(performance ? "accepted" : "declined");
    // A script that runs cannot be taken back, except by loading the page without it.
    if (!performance && document.querySelector("#analytics")) reloadPage();
  };
  return [choice, decide];
}

export function Consent({ analytics }: { analytics: { script: string; domain: string } }) {
  const t = useT();
  const [choice, decide] = useConsent();
  const open = useSetAtom(overlayAtom);
  const { script: src, domain } = analytics;

  useEffect(() => {
    if (choice !== "accepted" || !src || document.querySelector("#analytics")) return;
    const script = Object.assign(document.createElement("script"), { id: "analytics", src });
    if (domain) script.dataset.domain = domain;
    document.head.append(script);
  }, [choice, src, domain]);

  if (choice !== "undecided") return null;
  const decline = () => {
    decide(false);
    open("consent");
  };
  return (
    <section className="consent" aria-label={t("consent.title")}>
      <p>
        <strong>{t("consent.title")}.</strong> {t("consent.text")}{" "}
        <PageLink to="editorial" params={{ path: "datenschutz" }}>
          {t("consent.privacy")}
        </PageLink>
      </p>
      <div className="actions">
        <button type="button" className="button" onClick={decline}>
          {t("consent.decline")}
        </button>
        <button type="button" className="button" onClick={() => decide(true)}>
          {t("consent.accept")}
        </button>
      </div>
    </section>
  );
}
