const PAGE = "offizin:page";

/** Says that a page is ready to be worked on: a reading page at once, a hydrated one after each of the router's navigations. */
export const announcePage = (): void => void dispatchEvent(new Event(PAGE));

/** Also runs when Back brings a page out of the browser's memory, since the world has moved on meanwhile. */
export function onPage(listener: () => void): void {
  addEventListener(PAGE, listener);
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}

const MARKUP = "offizin:markup";

/** Says that a part of the page has been replaced with fresh markup from the server. */
export const announceMarkup = (): void => void dispatchEvent(new Event(MARKUP));

/** For a script that fills in parts of the server's markup. */
export function onMarkup(listener: () => void): void {
  onPage(listener);
  addEventListener(MARKUP, listener);
}

/** Listens for the whole document, so it also serves what is rendered later. */
export function on<Type extends keyof DocumentEventMap, Target extends HTMLElement = HTMLElement>(
  type: Type,
  selector: string,
  listener: (target: Target, event: DocumentEventMap[Type]) => unknown,
): void {
  const notify = (event: DocumentEventMap[Type]) => {
    const target = event.target instanceof Element && event.target.closest<Target>(selector);
    if (target) listener(target, event);
  };
  document.addEventListener(type, notify, true);
}

export const find = <Found extends HTMLElement = HTMLElement>(selector: string): Found | null =>
  document.querySelector<Found>(selector);

/** With a modifier, a click asks for another tab or window. */
export const isPlain = ({ metaKey, ctrlKey, shiftKey, defaultPrevented }: MouseEvent): boolean =>
  !(metaKey || ctrlKey || shiftKey || defaultPrevented);

let isReloading = false;

/** Whether a reload that begins is our own. */
export const wantsReload = (): boolean => isReloading;

export function reloadPage(): void {
  isReloading = true;
  location.reload();
}

/** A deploy removes the scripts that an open tab may still ask for. A full load fetches the new ones, unless it has just been tried or would cost typing. */
export function reloadForScripts(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const helps = arrival?.type !== "reload" && navigator.onLine && !document.activeElement?.closest("form[method=post]");
  if (helps) reloadPage();
  return helps;
}

let scriptsUnderWay = 0;

/** A page with `data-starting` is not yet as it will be, which whatever drives a browser has to know. */
function countScripts(change: number): void {
  scriptsUnderWay += change;
  document.documentElement.toggleAttribute("data-starting", scriptsUnderWay > 0);
}

/** Starts a script once, on the first page that has what it works on. If it cannot be fetched, the next page tries again. */
export function startWhere(
  selector: string,
  load: () => Promise<{ default: () => void }>,
  onFailure?: () => void,
): void {
  let starting: Promise<void> | undefined;
  function start(script: { default: () => void }): void {
    const { dataset } = document.documentElement;
    // An inline script that stands in for it goes by this.
    dataset.started = (dataset.started ?? "") + selector;
    script.default();
  }
  onPage(() => {
    if (starting || !find(selector)) return;
    countScripts(1);
    starting = load()
      .then(start, () => {
        starting = undefined;
        onFailure?.();
      })
      .finally(() => countScripts(-1));
  });
}
