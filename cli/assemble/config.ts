import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { z } from "zod";
import type { Config } from "#domain/module/config.ts";

export const PACKAGE = resolve(import.meta.dirname, "../..");
export const PROJECT = resolve(process.env.OFFIZIN_PROJECT ?? ".");

export class ConfigError extends Error {}

export const defaultExport = async <Value>(file: string): Promise<Value> =>
  ((await import(pathToFileURL(file).href)) as { default: Value }).default;

const file = z
  .string()
  .refine((path) => existsSync(resolve(PROJECT, path)), { error: ({ input }) => `There is no file ${String(input)}` });
const market = z.string().regex(/^[A-Z]{2,3}$/, "A market is two or three capitals, as FR");

const schema = z.strictObject({
  modules: z.array(z.string()).optional(),
  without: z.array(z.string()).optional(),
  styles: z.array(file).optional(),
  locales: z
    .record(z.string(), z.strictObject({ market: market.optional(), label: z.string().min(1).optional() }))
    .optional(),
  defaultLocale: z.string().optional(),
  markets: z
    .record(
      z.string(),
      z.strictObject({
        currency: z.enum(Intl.supportedValuesOf("currency"), "A currency is its ISO code, as EUR").optional(),
        articleNumbers: z.strictObject({ name: z.string().min(1), length: z.int().min(1).max(20) }).optional(),
        rules: z.record(z.string(), z.json()).optional(),
      }),
    )
    .optional(),
  content: z.array(file).optional(),
});

export async function readConfig(): Promise<Config> {
  const { data, error } = schema.safeParse(await defaultExport(resolve(PROJECT, "offizin.config.ts")));
  if (error) throw new ConfigError(z.prettifyError(error));
  return data;
}
