/** Nothing is kept in the browser. */
export default function sendToFigures(action: string, subjects: string[]): void {
  navigator.sendBeacon("/api/figures", [action, location.pathname, ...subjects].join("\n"));
}
