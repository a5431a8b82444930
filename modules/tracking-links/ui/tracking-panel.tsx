import { Chart, Panel, QrCode, useT } from "offizin/ui";
import type { statistics } from "../services/tracking.ts";

type Statistics = Awaited<ReturnType<typeof statistics>>;

export function TrackingPanel({ code, days, ever, ...qrCode }: Statistics & { code: string }) {
  const t = useT();

  const total = days.reduce((sum, { count }) => sum + count, 0);
  return (
    <div className="side-by-side">
      <Panel title={t("office.trackingPanel.visits", { total })}>
        <Chart days={days} />
        <p>{t("office.trackingPanel.visitsEver", { total: ever })}</p>
      </Panel>
      <Panel title={t("office.trackingPanel.qrCode")}>
        <QrCode name={code} {...qrCode} />
      </Panel>
    </div>
  );
}
