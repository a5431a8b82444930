const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

export function writeCookie(name: string, value: string): void {
  const secure = location.protocol === "https:" ? "; Secure" : "";
  document.cookie = `${name}=${encodeURIComponent(value)}; Max-Age=${YEAR_IN_SECONDS}; Path=/; SameSite=Lax${secure}`;
}
