import autocannon from "autocannon";

export function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export function spread(values: number[], digits = 0): string {
  return `${median(values).toFixed(digits)} (${Math.min(...values).toFixed(digits)}–${Math.max(...values).toFixed(digits)})`;
}

export async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export async function read(url: string, init?: RequestInit): Promise<string> {
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.text();
}

/** Requests a second. `[<id>]` in the address becomes another value in each request. */
export async function rate(url: string, seconds: number, connections = 16): Promise<number> {
  const result = await autocannon({ url, connections, duration: seconds, idReplacement: url.includes("[<id>]") });
  if (result.errors + result.non2xx > 0) throw new Error(`${result.errors + result.non2xx} requests to ${url} failed`);
  return result["2xx"] / result.duration;
}

/** Takes turns, so that whatever else the machine does falls on all alike. */
export async function interleaved(rounds: number, ...measures: (() => Promise<number>)[]): Promise<number[][]> {
  const results = measures.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) results[index]?.push(await measure());
  }
  return results;
}

export const ratios = (these: number[], those: number[]): number[] =>
  these.map((value, round) => value / (those[round] ?? Number.NaN));
