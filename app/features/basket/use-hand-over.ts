import { type MouseEvent, useCallback, useEffect, useState } from "react";
import { usePathTo } from "#app/routing/root-data.ts";
import type { BasketLine } from "#domain/basket/basket.ts";
import { checkOut } from "#domain/basket/checkout.ts";
import type { CartOffer } from "./cart.tsx";

type Channel = "shop" | "pharmacy";

/** A basket may lie open for hours, or come out of the browser's memory. So the server is asked again on return, and at hand-over. */
export function useHandOver(loaded: CartOffer, lines: BasketLine[]) {
  const address = usePathTo()("cart-data");
  const [fresh, setFresh] = useState<CartOffer>();
  const [problem, setProblem] = useState<{ channel: Channel; kind: "changed" | "unchecked" }>();
  const offer = fresh ?? loaded;

  const ask = useCallback(async () => {
    const answer = await fetch(address)
      .then((response) => (response.ok ? (response.json() as Promise<{ offer: CartOffer }>) : undefined))
      .catch(() => undefined);
    if (answer) setFresh(answer.offer);
    return answer?.offer;
  }, [address]);

  useEffect(() => {
    const onReturn = () => void (document.hidden || ask());
    document.addEventListener("visibilitychange", onReturn);
    return () => document.removeEventListener("visibilitychange", onReturn);
  }, [ask]);

  async function handOver(channel: Channel, event: MouseEvent): Promise<void> {
    event.preventDefault();
    // A browser opens a tab only during the click, not after the answer.
    const tab = window.open();
    const latest = await ask();
    const [seen, now] = [offer, latest].map((one) => one && checkOut(lines, one.products, one.ordering)[channel]);
    const link = JSON.stringify(now) === JSON.stringify(seen) && now?.link;
    setProblem(link ? undefined : { channel, kind: now ? "changed" : "unchecked" });
    if (!link) return tab?.close();
    if (tab) tab.opener = null;
    (tab ?? window).location.assign(link);
  }

  return { offer, problem, handOver };
}
