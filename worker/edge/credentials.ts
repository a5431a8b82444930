export const bearerIn = (headers: Headers): string | undefined =>
  headers.get("authorization")?.match(/^Bearer +(\S+)$/i)?.[1];

export function hasCredentials({ headers }: Request, cookies = headers.get("cookie")): boolean {
  return (cookies?.includes("_session=") ?? false) || bearerIn(headers) !== undefined;
}
