import type { qrCodeOf } from "#worker/services/qr-code.ts";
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

/** `name` is that of the downloaded file. */
export function QrCode({ name, address, svg, modules }: ReturnType<typeof qrCodeOf> & { name: string }) {
  return (
    <>
      <img className="qr" src={svgAddress(svg)} alt={address} />
      <p className="actions">
        <code>{address}</code>
        <a href={svgAddress(svg)} download={`${name}.svg`}>
          SVG
        </a>
        <a
          href="#png"
          download={`${name}.png`}
          onClick={({ currentTarget }) => currentTarget.setAttribute("href", pngOf(modules))}
        >
          PNG
        </a>
      </p>
    </>
  );
}
