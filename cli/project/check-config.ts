import { isRecord } from "#domain/collections.ts";
import { contentType } from "#domain/content-types/index.ts";
import { valueAt } from "#domain/content/walk.ts";
import { MARKETS } from "#domain/locales.ts";
import { fieldProblems } from "#domain/validation.ts";
import { translatorFor } from "#messages/index.ts";
import { MARKET_CONFIGS } from "#site/markets.ts";

// The part of a configuration that can be checked only once the site is put together: the markets' rules.

function pathsIn(value: unknown, path: string[] = []): string[][] {
  return isRecord(value) ? Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, [...path, key])) : [path];
}

function problemsOf(market: (typeof MARKETS)[number]): string[] {
  const declaration = contentType("rules");
  const { data, error } = declaration.schema.safeParse(declaration.fixed?.[market]);
  const t = translatorFor("en-EN");
  if (error) return Object.entries(fieldProblems(error.issues)).map(([path, problem]) => `${path}: ${t(problem)}`);
  const unknown = pathsIn(MARKET_CONFIGS[market]?.rules ?? {}).filter((path) => valueAt(data, path) === undefined);
  return [
    ...unknown.map((path) => `${path.join(".")}: There is no such rule.`),
    ...Object.entries(declaration.check?.(data, market) ?? {}).map(([path, problem]) => `${path}: ${t(problem)}`),
  ];
}

const problems = MARKETS.flatMap((market) => problemsOf(market).map((problem) => `markets.${market}.rules.${problem}`));
if (problems.length > 0) {
  console.error(`offizin.config.ts: ${problems.join("\n")}`);
  process.exitCode = 1;
}
