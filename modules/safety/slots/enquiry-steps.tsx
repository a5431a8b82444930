import { ActionButton, Link, usePathTo, useT } from "offizin/ui";
import type { Review } from "#modules/inbox/exports.ts";

export default function RegisterStep({ id, review }: { id: string; review: Review | undefined }) {
  const t = useT();
  const report = usePathTo()("office/report", { id });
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
