import { useEffect, useEffectEvent, useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { PRESENCE_INTERVAL } from "#domain/limits.ts";
import { callApi } from "./api.ts";

/** The names of the others who have an item open, for as long as this tab has. */
export function useColleagues({ type, id }: { type: string; id: string }): string[] {
  const t = useT();
  const [names, setNames] = useState<string[]>([]);
  const ask = useEffectEvent((body: object) => callApi<string[]>(t, "POST", "presence", body));
  useEffect(() => {
    const tab = crypto.randomUUID();
    const body = (isOpen: boolean) => ({ tab, type, id, isOpen });
    // A failure only leaves the last names standing. Saving says what is wrong.
    const renew = () => void ask(body(true)).then(setNames, () => {});
    const leave = () =>
      navigator.sendBeacon("/api/presence", new Blob([JSON.stringify(body(false))], { type: "application/json" }));
    const timer = setInterval(renew, PRESENCE_INTERVAL);
    renew();
    addEventListener("pagehide", leave);
    return () => {
      clearInterval(timer);
      removeEventListener("pagehide", leave);
      leave();
    };
  }, [type, id]);
  return names;
}

export function ColleaguesNote({ names }: { names: string[] }) {
  const t = useT();
  if (names.length === 0) return null;
  return (
    <p className="note" role="status">
      {t("editing.alsoOpen", { names: new Intl.ListFormat(t.language).format(names), count: names.length })}
    </p>
  );
}

export function Colleagues({ at }: { at: { type: string; id: string } }) {
  return <ColleaguesNote names={useColleagues(at)} />;
}
