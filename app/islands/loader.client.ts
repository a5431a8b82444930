import type { ReactNode } from "react";
import ofModules from "#site/slots/islands.ts";
import { showFailure } from "../features/shell/notice.client.ts";
import { on, reloadForScripts } from "../routing/page-events.client.ts";

type Loader = () => Promise<{ default: { Component: (props: never) => ReactNode } }>;

const ISLANDS = Object.assign({ video: () => import("../features/video/player.tsx") }, ...ofModules) as Record<
  string,
  Loader
>;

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

/** Somebody is waiting for it, so they are told if it does not come. */
function wakeForUse(element: HTMLElement): Promise<void> {
  return wake(element).catch(() => {
    for (const button of element.querySelectorAll("button[aria-busy]")) button.ariaBusy = null;
    if (!reloadForScripts()) showFailure();
  });
}

/** Nobody has asked for it yet, so a failure can wait until they do. */
const wakeAhead = (element: HTMLElement) => void wake(element).catch(() => {});

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
const wakeAll = (selector: string) => Promise.all(all(selector).map(wakeForUse));
/** An island without props is part of a page that hydrates as a whole. */
const ASLEEP = "[data-props][data-asleep]";
const PRESSED = `${ASLEEP}:has([aria-busy=true])`;

/** Hydrates each island when it is needed. */
export function wakeIslands(): void {
  void wakeAll(`${ASLEEP}[data-asleep=load], ${PRESSED}`);
  on("focusin", ASLEEP, wakeAhead);
  on("pointerover", ASLEEP, wakeAhead);
  on("input", ASLEEP, wakeAhead);
  // On the window, since the page's note of an early click stops it there.
  addEventListener("click", () => void wakeAll(PRESSED), true);
}
