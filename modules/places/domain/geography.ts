export interface Position {
  latitude: number;
  longitude: number;
}

export const KILOMETRES_A_DEGREE = 111.2;

export const bandOf = (latitude: number): number => Math.floor(latitude * 10);

/** How much shorter a degree of longitude is at a latitude. */
export const narrowing = (latitude: number): number => Math.max(0.05, Math.cos((latitude * Math.PI) / 180));

/** In kilometres. Over the distances of a search, the earth is flat enough. */
export const distanceBetween = (one: Position, other: Position): number =>
  KILOMETRES_A_DEGREE *
  Math.hypot(one.latitude - other.latitude, (one.longitude - other.longitude) * narrowing(one.latitude));

/** A postal code without its spaces and its country's letters. GeoNames has only the first part of a Canadian or Dutch one. */
export function codeOf(country: string, written: string): string {
  const code = written.toUpperCase().replace(/^[A-Z]{1,2}\s?[–-]\s?(?=\d)|\s/g, "");
  return country === "CA"
    ? code.slice(0, 3)
    : country === "NL"
      ? code.slice(0, 4)
      : country === "US"
        ? code.slice(0, 5)
        : code;
}
