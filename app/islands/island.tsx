import { type ReactNode, use, useEffect, useRef } from "react";
import { getOrInsert } from "#domain/collections.ts";
import type { Locale } from "#domain/locales.ts";
import type { Catalogue, MessageGroup, MessageId } from "#domain/messages.ts";
import { useCatalogue } from "../routing/messages.tsx";
import { type Place, usePlace } from "../routing/root-data.ts";
import { ServedContext } from "../routing/served.ts";
import { replayClicks } from "./early-clicks.ts";

interface Options {
  /** When its script is fetched: at once, or when the visitor turns to it. */
  wakes: "load" | "use";
  /** The page's messages that it needs. */
  messages: (MessageGroup | MessageId)[];
}

/** What a reading page holds of an island, besides its markup. */
export interface IslandData extends Place {
  messages: Catalogue;
  props: object;
}

/**
 * Marks an interactive component, so that a reading page can hydrate it alone. On a hydrated page it is simply rendered.
 * Its props must be JSON, and it may not use the router or `useRootData`. The slot `islands` loads it by its name.
 */
export function island<Props extends object>(
  name: string,
  Component: (props: Props) => ReactNode,
  { wakes, messages }: Options,
): ((props: Props) => ReactNode) & { Component: (props: Props) => ReactNode } {
  const isNeeded = ([id]: [string, unknown]) => messages.some((one) => id === one || id.startsWith(`${one}.`));

  const needed = new Map<Locale, Catalogue>();

  function Island(props: Props) {
    const { locale, heads } = usePlace();
    const catalogue = useCatalogue();
    const data: IslandData | undefined = use(ServedContext)?.readingScripts && {
      locale,
      heads,
      messages: getOrInsert(needed, locale, () => Object.fromEntries(Object.entries(catalogue).filter(isNeeded))),
      props,
    };
    const element = useRef<HTMLDivElement>(null);
    useEffect(() => replayClicks(element.current as HTMLElement), []);
    return (
      <div ref={element} data-island={name} data-asleep={wakes} data-props={data && JSON.stringify(data)}>
        <Component {...props} />
      </div>
    );
  }
  return Object.assign(Island, { Component });
}
