import { fold, invalid, msg, repairedPostalCode } from "offizin";
import { type Position, bandOf, codeOf, distanceBetween } from "./geography.ts";

// GeoNames' postal code files have no header. Their columns, between tabs, are country, code, place, six for the
// administrative areas, latitude, longitude and accuracy.

interface Line extends Position {
  country: string;
  code: string;
  place: string;
}

function readLine(text: string, number: number): Line | [] {
  const [country = "", code = "", place = "", ...rest] = text.split("\t").map((cell) => cell.trim());
  const [latitude, longitude] = rest.slice(6, 8).map((cell) => (cell ? Number(cell) : undefined));
  const isPosition = Math.abs(latitude ?? 0) <= 90 && Math.abs(longitude ?? 0) <= 180;
  if (!/^[A-Z]{2}$/.test(country) || !code || rest.length < 8 || !isPosition)
    throw invalid({ file: msg("errors.notGeoNames", { line: number }) });
  return latitude === undefined || longitude === undefined
    ? []
    : {
        country,
        code: codeOf(country, repairedPostalCode(code, country)),
        place: place.slice(0, 180),
        latitude,
        longitude,
      };
}

/** The line in the middle, which one that lies far off cannot move. */
const middleOf = (lines: Line[]) =>
  lines.toSorted((one, other) => one.latitude - other.latitude)[lines.length >> 1] as Line;

const SAME_TOWN = 25;

export function readGeoNames(text: string) {
  const lines = text.split(/\r\n?|\n/).flatMap((line, index) => (line.trim() ? readLine(line, index + 1) : []));
  if (lines.length === 0) throw invalid({ file: msg("errors.notGeoNames", { line: 1 }) });
  const codes = [...Map.groupBy(lines, ({ country, code }) => `${country} ${code}`).values()]
    .map(middleOf)
    .map((line) => ({ ...line, band: bandOf(line.latitude) }));
  const names = [...Map.groupBy(lines, ({ country, place }) => `${country} ${fold(place)}`).values()].map((same) => {
    const { country, place: name, latitude, longitude } = middleOf(same);
    const inTown = same.filter((line) => distanceBetween(line, { latitude, longitude }) < SAME_TOWN);
    return { folded: fold(name), country, name, latitude, longitude, codes: inTown.length };
  });
  return { codes, names };
}
