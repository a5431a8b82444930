import { useT } from "#app/routing/messages.tsx";
import type { statistics } from "#worker/services/tracking.ts";
import { Panel } from "./screen.tsx";

type Statistics = Awaited<ReturnType<typeof statistics>>;

const PIXELS_A_MODULE = 32;

function pngOf(modules: boolean[][]): string {
  const size = modules.length * PIXELS_A_MODULE;
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  for (const [y, row] of modules.entries()) {
    for (const [x, isDark] of row.entries()) {
      pen.fillStyle = isDark ? "black" : "white";
      pen.fillRect(x * PIXELS_A_MODULE, y * PIXELS_A_MODULE, PIXELS_A_MODULE, PIXELS_A_MODULE);
    }
  }
  return canvas.toDataURL();
}

export const svgAddress = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export function TrackingPanel({ code, address, svg, modules, days }: Statistics & { code: string }) {
  const t = useT();
  const most = Math.max(1, ...days.map(({ count }) => count));
  const total = days.reduce((sum, { count }) => sum + count, 0);
  return (
    <div className="side-by-side">
      <Panel title={t("office.trackingPanel.visits", { total })}>
        <ol className="chart">
          {days.map(({ day, count }) => (
            <li key={day} title={`${day}: ${count}`} style={{ height: `${(100 * count) / most}%` }}>
              <span className="unseen">
                {day}: {count}
              </span>
            </li>
          ))}
        </ol>
        <p className="chart-axis small">
          <span>{days[0]?.day}</span> <span>{days.at(-1)?.day}</span>
        </p>
      </Panel>
      <Panel title={t("office.trackingPanel.qrCode")}>
        <img className="qr" src={svgAddress(svg)} alt={address} />
        <p className="actions">
          <code>{address}</code>
          <a href={svgAddress(svg)} download={`${code}.svg`}>
            SVG
          </a>
          <a
            href="#png"
            download={`${code}.png`}
            onClick={({ currentTarget }) => currentTarget.setAttribute("href", pngOf(modules))}
          >
            PNG
          </a>
        </p>
      </Panel>
    </div>
  );
}
