import { Command } from "cmdk";
import { useEffect, useEffectEvent, useState } from "react";
import { createPortal } from "react-dom";
import { useNavigate } from "react-router";
import type { loader } from "#app/routes/office/palette-data.ts";
import { useT } from "#app/routing/messages.tsx";
import { usePathTo, useRootData } from "#app/routing/root-data.ts";
import { Dialog } from "#app/ui/dialog.tsx";
import { fold, matcher } from "#domain/folding.ts";
import { guessesAt } from "#domain/search/typos.ts";
import { useQuestion } from "../editing/use-answer.ts";
import "../editing/editing.css";
import "./palette.css";

type Found = Awaited<ReturnType<typeof loader>>;

const TYPING_PAUSE = 150;

/** The last answer stays while the next is on its way. */
function useFound(q: string): { q: string; found: Found | "failed" } {
  const pathTo = usePathTo();
  async function ask(asked: string) {
    const response = await fetch(pathTo("office/palette-data", { query: { q: asked } })).catch(() => undefined);
    return { q: asked, found: response?.ok ? ((await response.json()) as Found) : ("failed" as const) };
  }
  return useQuestion(q, ask, TYPING_PAUSE).answer ?? { q: "", found: [] };
}

export default function Palette({ onClose }: { onClose: () => void }) {
  const t = useT();
  const pathTo = usePathTo();
  const navigate = useNavigate();
  const { staff, locale } = useRootData();
  const [q, setQuery] = useState("");
  const answer = useFound(q.trim());
  const found = answer.found === "failed" ? [] : answer.found;
  const allScreens = [
    { href: pathTo("office/start"), label: "menu.backOffice" } as const,
    ...(staff?.editsContent ? [{ href: pathTo("office/new-page"), label: "editing.newPage" } as const] : []),
    ...(staff?.menu.flatMap(({ links }) => links) ?? []),
    { href: pathTo("office/account"), label: "menu.myAccount" } as const,
  ];
  const asTyped = allScreens.filter(({ label }) => matcher(q)(t(label)));
  const guesses = guessesAt(fold(q.trim()));
  const screens =
    asTyped.length > 0
      ? asTyped
      : allScreens.filter(({ label }) => guesses.some((guess) => fold(t(label)).includes(guess)));

  // Hits come after the typing, so the first is chosen here and not by the list.
  const [pointedAt, pointAt] = useState("");
  const isCurrent = answer.q === q.trim();
  const hrefs = [...screens, ...found].map(({ href }) => href);
  const go = (href: string) => () => {
    onClose();
    if (href.startsWith(`/${locale}`)) void navigate(href);
    else location.assign(href);
  };

  // Enter may come before the hits for what was typed. It then takes the first of them.
  const [awaited, setAwaited] = useState<string>();
  const first = isCurrent && awaited === q ? hrefs[0] : undefined;
  const goToFirst = useEffectEvent((href: string) => go(href)());
  useEffect(() => (first ? goToFirst(first) : undefined), [first]);

  return createPortal(
    <Dialog title={t("editing.palette")} className="editor palette" onClose={onClose} isLight>
      <Command
        label={t("editing.paletteHint")}
        shouldFilter={false}
        vimBindings={false}
        value={hrefs.includes(pointedAt) ? pointedAt : (hrefs[0] ?? "")}
        onValueChange={pointAt}
      >
        <Command.Input
          placeholder={t("editing.paletteHint")}
          maxLength={200}
          value={q}
          onValueChange={setQuery}
          onKeyDown={({ key }) => key === "Enter" && !isCurrent && screens.length === 0 && setAwaited(q)}
        />
        <Command.List label={t("editing.palette")} hidden={hrefs.length === 0}>
          {screens.length > 0 && (
            <Command.Group heading={t("editing.screens")}>
              {screens.map(({ href, label }) => (
                <Command.Item key={href} value={href} onSelect={go(href)}>
                  {t(label)}
                </Command.Item>
              ))}
            </Command.Group>
          )}
          {found.length > 0 && (
            <Command.Group heading={t("menu.content")}>
              {found.map(({ href, title, kind, passage }) => (
                <Command.Item key={href} value={href} onSelect={() => isCurrent && go(href)()}>
                  {title} <span className="small">{kind}</span>
                  {passage && <p className="small">{passage}</p>}
                </Command.Item>
              ))}
            </Command.Group>
          )}
        </Command.List>
        <p role="status" className="small">
          {answer.found === "failed"
            ? t("editing.searchFailed")
            : hrefs.length === 0 && isCurrent && t("editing.nothingFound")}
        </p>
      </Command>
    </Dialog>,
    document.body,
  );
}
