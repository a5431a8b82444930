import { PageLink, useT } from "offizin/ui";

export default function ReportLink({ product }: { product: string }) {
  const t = useT();
  return (
    <li>
      <PageLink to="safety/report" params={{ query: { product } }}>
        {t("shell.reportSideEffect")}
      </PageLink>
    </li>
  );
}
