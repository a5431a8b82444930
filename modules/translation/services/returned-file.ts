import { languageTag, LIMITS, type Locale, LOCALES, msg, tooLarge, unique } from "offizin";
import { type AppContext, refuseFile } from "offizin/server";
import { readUnitId, type ReturnedUnit, siteMark, type UnitName } from "./exchange.ts";
import { readWorkbook } from "./workbook.ts";
import { readXliff } from "./xliff.ts";

export type NamedUnit = Omit<ReturnedUnit, "id"> & UnitName & { unit: string };

const spelling = (tag: string) => tag.toLowerCase().replace("_", "-");

function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: false }).decode(bytes, { stream: true });
  } catch {
    throw refuseFile("errors.xliffNotUtf8");
  }
}

export const refuseUnknown = (ids: string[]) =>
  refuseFile(msg("errors.unknownUnits", { count: ids.length, first: ids[0]?.slice(0, 120) }));

/** Reads a file in either format, and refuses one that is not a whole export of this site for one locale. */
export async function readReturned(context: AppContext, bytes: Uint8Array, expected: Locale | undefined) {
  if (bytes.length > LIMITS.upload) throw tooLarge(LIMITS.upload);
  const jobs = bytes[0] === 0x50 && bytes[1] === 0x4b ? readWorkbook(bytes) : readXliff(textOf(bytes));
  const all = jobs.flatMap(({ units }) => units);
  if (all.length > LIMITS.importRows) throw refuseFile("errors.tooManyRows");
  const unknown = all.filter(({ id }) => !readUnitId(id)).map(({ id }) => id);

  const origins = unique(jobs.map(({ origin }) => origin));
  const [mark, release] = origins[0]?.split("/") ?? [];
  if (all.length === 0) throw refuseFile("errors.noUnits");
  if (origins.length > 1 || mark !== (await siteMark(context.env))) throw refuseFile("errors.ofOtherSite");
  const languages = unique(jobs.map(({ language }) => spelling(language)));
  const locale = LOCALES.find((one) => [one, languageTag(one)].map(spelling).includes(languages.join()));
  if (!locale || locale !== (expected ?? locale))
    throw refuseFile(msg("errors.forOtherLocale", { language: jobs[0]?.language }));
  if (unknown.length > 0) throw refuseUnknown(unknown);
  const twice = [...Map.groupBy(all, ({ id }) => id)].find(([, same]) => same.length > 1);
  if (twice) throw refuseFile(msg("errors.unitTwice", { id: twice[0] }));

  const units = all.flatMap(({ id: unit, ...rest }): NamedUnit[] =>
    [readUnitId(unit) ?? []].flat().map((name) => ({ ...rest, ...name, unit })),
  );
  return { locale, release, units };
}
