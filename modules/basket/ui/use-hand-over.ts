import { report } from "offizin/browser";
import { usePathTo } from "offizin/ui";
import { type MouseEvent, useCallback, useEffect, useState } from "react";
import type { BasketLine } from "../domain/basket.ts";
import { checkOut } from "../domain/checkout.ts";
import type { CartOffer } from "./cart.tsx";
import { askServer, openChecked } from "./open-checked.ts";

type Channel = "shop" | "pharmacy";

const POLL_EVERY = 2000;

/**
 * A basket may lie open for hours, or come out of the browser's memory. So the server is asked again on return and at
 * hand-over, and while the basket is in view, whether there has been a recall.
 */
export function useHandOver(loaded: CartOffer, lines: BasketLine[]) {
  const pathTo = usePathTo();
  const [address, noticesAddress] = [pathTo("cart-data"), pathTo("warnings-data")];
  const [fresh, setFresh] = useState<CartOffer>();
  const [problem, setProblem] = useState<{ channel: Channel; kind: "changed" | "unchecked" }>();
  const offer = fresh ?? loaded;

  const ask = useCallback(async () => {
    const answer = await askServer<{ offer: CartOffer }>(address);
    if (answer) setFresh(answer.offer);
    return answer?.offer;
  }, [address]);

  useEffect(() => {
    const onReturn = () => void (document.hidden || ask());
    document.addEventListener("visibilitychange", onReturn);
    return () => document.removeEventListener("visibilitychange", onReturn);
  }, [ask]);

  const isFilled = lines.length > 0;
  useEffect(() => {
    async function poll(): Promise<void> {
      const answer = navigator.onLine && !document.hidden && (await askServer<{ stamp: string }>(noticesAddress));
      if (answer && answer.stamp !== offer.warningsStamp) await ask();
    }
    const timer = isFilled ? setInterval(() => void poll(), POLL_EVERY) : undefined;
    return () => clearInterval(timer);
  }, [ask, isFilled, noticesAddress, offer.warningsStamp]);

  function handOver(channel: Channel, event: MouseEvent): Promise<void> {
    event.preventDefault();
    return openChecked(async () => {
      const latest = await ask();
      const [seen, now] = [offer, latest].map((one) => one && checkOut(lines, one.products, one.ordering)[channel]);
      const link = (JSON.stringify(now) === JSON.stringify(seen) && now?.link) || undefined;
      setProblem(link ? undefined : { channel, kind: now ? "changed" : "unchecked" });
      if (link && now)
        report(
          channel,
          ...now.lines.flatMap(({ line, pack }) =>
            pack ? `${line.product}/${line.pzn ?? pack.variantId}/${line.amount}` : [],
          ),
        );
      return link;
    });
  }

  return { offer, problem, handOver };
}
