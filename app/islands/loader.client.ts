import type { ReactNode } from "react";
import ofModules from "#site/slots/islands.ts";
import { showFailure } from "../features/shell/notice.client.ts";
import { find, isPlain, on, reloadForScripts } from "../routing/page-events.client.ts";
import type { PressedButton } from "./early-clicks.tsx";

type Loader = () => Promise<{ default: { Component: (props: never) => ReactNode } }>;

const ISLANDS = Object.assign({ video: () => import("../features/video/player.tsx") }, ...ofModules) as Record<
  string,
  Loader
>;

const SIGNS_OF_LIFE = ["pointerdown", "keydown", "scroll"];

const waking = new WeakMap<HTMLElement, Promise<void>>();

async function hydrate(element: HTMLElement): Promise<void> {
  const load = ISLANDS[element.dataset.island ?? ""] as Loader;
  const [{ hydrateIsland }, island] = await Promise.all([import("./mount.tsx"), load()]);
  await hydrateIsland(element, island.default.Component);
}

function wake(element: HTMLElement): Promise<void> {
  const awake = waking.get(element) ?? hydrate(element);
  waking.set(element, awake);
  awake.catch(() => waking.delete(element));
  return awake;
}

/** Presses, by their island's props. They outlast the reload that fetches a deploy's scripts, in the page's history entry. */
type Kept = Record<string, string[]>;

const buttonOf = (element: HTMLElement) => element.querySelector<PressedButton>("[type=button]");

function resumePresses(kept: Kept | undefined): void {
  if (!kept) return;
  history.replaceState(null, "");
  for (const element of all(ASLEEP)) {
    const presses = kept[element.dataset.props ?? ""];
    if (presses) Object.assign(buttonOf(element) ?? {}, { ariaBusy: "true", presses: new Set(presses) });
  }
}

/** Somebody is waiting for it, so they are told if it does not come. */
function wakeForUse(element: HTMLElement): Promise<void> {
  return wake(element).catch(() => {
    const presses = [...(buttonOf(element)?.presses ?? [])];
    for (const button of element.querySelectorAll("[aria-busy]"))
      Object.assign(button, { ariaBusy: null, presses: undefined });
    if (!reloadForScripts()) showFailure();
    else if (presses.length > 0) history.replaceState({ kept: { [element.dataset.props ?? ""]: presses } }, "");
  });
}

/** Nobody has asked for it yet, so a failure can wait until they do. */
const wakeAhead = (element: HTMLElement) => void wake(element).catch(() => {});

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
const wakeAll = (selector: string) => Promise.all(all(selector).map(wakeForUse));
/** An island without props is part of a page that hydrates as a whole. */
const ASLEEP = "[data-props][data-asleep]";
const PRESSED = `${ASLEEP}:has([aria-busy])`;

/** Hydrates each island when it is needed. */
export function wakeIslands(): void {
  resumePresses((history.state as { kept?: Kept } | null)?.kept);
  void wakeAll(`${ASLEEP}[data-asleep=load], ${PRESSED}`);
  on("focusin", ASLEEP, wakeAhead);
  on("pointerover", ASLEEP, wakeAhead);
  on("input", ASLEEP, wakeAhead);
  // On the window, since the page's note of an early click stops it there.
  addEventListener("click", () => void wakeAll(PRESSED), true);

  const whenIdle = window.requestIdleCallback ?? setTimeout;
  for (const type of SIGNS_OF_LIFE)
    addEventListener(type, () => whenIdle(() => all(`${ASLEEP}[data-asleep=idle]`).forEach(wakeAhead)), {
      once: true,
      passive: true,
    });

  // Leaving the page would lose a click that still waits.
  on<"click", HTMLAnchorElement>("click", "a[href]:not([target], [data-dialog])", async (link, event) => {
    if (!find(PRESSED) || !isPlain(event)) return;
    event.preventDefault();
    await wakeAll(PRESSED);
    location.assign(link.href);
  });
}
