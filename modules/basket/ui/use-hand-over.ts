import { unique } from "offizin";
import { report } from "offizin/browser";
import { usePathTo } from "offizin/ui";
import { type MouseEvent, useCallback, useEffect, useState } from "react";
import type { BasketLine } from "../domain/basket.ts";
import { checkOut } from "../domain/checkout.ts";
import type { CartOffer } from "./cart.tsx";
import { POLL_EVERY, askServer, openChecked } from "./open-checked.ts";

type Channel = "shop" | "pharmacy";

/**
 * A basket may lie open for hours, or come out of the browser's memory. So the server is asked again on return and at
 * hand-over, and while the basket is in view, whether there has been a recall.
 */
export function useHandOver(loaded: CartOffer, lines: BasketLine[]) {
  const pathTo = usePathTo();
  const products = unique(lines.map(({ product }) => product))
    .toSorted()
    .join();
  const [address, noticesAddress] = [pathTo("cart-data", { query: { products } }), pathTo("warnings-data")];
  const [fresh, setFresh] = useState<CartOffer>();
  const [problem, setProblem] = useState<{ channel: Channel; kind: "changed" | "unchecked" }>();
  const [hasFailed, setFailed] = useState(false);
  const offer = fresh ?? loaded;
  const isLacking = lines.some(({ product }) => !offer.asked.includes(product));

  const ask = useCallback(async () => {
    const answer = await askServer<{ offer: CartOffer }>(address);
    if (answer) setFresh(answer.offer);
    setFailed(!answer);
    return answer?.offer;
  }, [address]);

  useEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- It is set when the answer has come.
    if (isLacking) void ask();
  }, [ask, isLacking]);

  useEffect(() => {
    const onReturn = () => void (document.hidden || ask());
    document.addEventListener("visibilitychange", onReturn);
    return () => document.removeEventListener("visibilitychange", onReturn);
  }, [ask]);

  const isFilled = lines.length > 0;
  useEffect(() => {
    async function poll(): Promise<void> {
      const answer = navigator.onLine && !document.hidden && (await askServer<{ stamp: string }>(noticesAddress));
      if (answer && (isLacking || answer.stamp !== offer.warningsStamp)) await ask();
    }
    const timer = isFilled ? setInterval(() => void poll(), POLL_EVERY) : undefined;
    return () => clearInterval(timer);
  }, [ask, isFilled, isLacking, noticesAddress, offer.warningsStamp]);

  /** `choice` is the place of a pharmacy among the market's. */
  function handOver(channel: Channel, event: MouseEvent, choice = 0): Promise<void> {
    event.preventDefault();
    return openChecked(async () => {
      const latest = await ask();
      const [seen, now] = [offer, latest].map((one) => one && checkOut(lines, one.products, one.ordering)[channel]);
      const chosen = now && ("links" in now ? now.links[choice] : now.link);
      const link = (JSON.stringify(now) === JSON.stringify(seen) && chosen) || undefined;
      const { pharmacies } = offer.ordering;
      if (link && channel === "pharmacy" && pharmacies.length > 1) report("byPharmacy", pharmacies[choice]?.name ?? "");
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

  return { offer, problem, handOver, hasFailed: hasFailed && isLacking };
}
