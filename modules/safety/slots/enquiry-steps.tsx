import { ActionButton, Link, usePathTo, useT } from "offizin/ui";
import type { Review } from "#modules/inbox/exports.ts";

export default function RegisterStep({
  id,
  review,
  mayOpen,
}: {
  id: string;
  review: Review | undefined;
  mayOpen: boolean;
}) {
  const t = useT();
  const report = usePathTo()("office/report", { id });
  if (!mayOpen) return !review && <ActionButton intent="refer">{t("office.reports.refer")}</ActionButton>;
  if (!review)
    return (
      <ActionButton intent="takeOver" action={report}>
        {t("office.reports.treat")}
      </ActionButton>
    );
  return (
    <Link href={report} className={review.holdsOpen ? "button" : "button quiet"}>
      {t("office.enquiry.openInRegister")}
    </Link>
  );
}
