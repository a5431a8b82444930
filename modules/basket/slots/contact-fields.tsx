import { marketOf } from "offizin";
import { Checkbox, useLocale, useT } from "offizin/ui";

/** Stands for any count above one. */
const MANY = 99;

/** Offers to send the basket along. The site's script fills it in, and shows it if the basket holds anything. */
export default function BasketChoice() {
  const t = useT();
  const [one, many] = [1, MANY].map((count) => t("contact.basket", { count }).replace(String(count), "#"));
  return (
    <div
      className="basket-choice"
      hidden
      suppressHydrationWarning
      data-of={marketOf(useLocale())}
      data-one={one}
      data-many={many}
    >
      <Checkbox name="basket" value="" label={<span data-label dangerouslySetInnerHTML={{ __html: "" }} />} />
    </div>
  );
}
