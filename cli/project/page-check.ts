import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { AxeResults } from "axe-core";
import type { Page, Response } from "playwright";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Gzipped. A page with an island gets React. */
const SCRIPT_BUDGETS = { withIslands: 90_000, reading: 10_000 };

async function barriers(page: Page): Promise<string[]> {
  await page.evaluate(AXE);
  // Until a visitor scrolls, what is far down is not laid out, and axe would pass over it.
  await page.evaluate("dispatchEvent(new Event('scroll'))");
  const { violations } = await page.evaluate<AxeResults>(
    `axe.run({ runOnly: ${JSON.stringify(WCAG)}, resultTypes: ["violations"], iframes: false })`,
  );
  return violations.map(({ help, nodes }) => `${help}: ${nodes[0]?.html.slice(0, 120)}`);
}

async function scriptFaults(page: Page, scripts: Response[]): Promise<string[]> {
  const bytes = (await Promise.all(scripts.map((script) => script.body()))).reduce(
    (sum, body) => sum + gzipSync(body).length,
    0,
  );

  const hasIslands = (await page.locator("[data-island]").count()) > 0;
  const budget = SCRIPT_BUDGETS[hasIslands ? "withIslands" : "reading"];
  return bytes > budget ? [`It loads ${bytes} bytes of script, and may load ${budget}.`] : [];
}

/** What is wrong with a page as a visitor gets it. It must show each of `texts`. */
export async function faultsOfPage(page: Page, address: string, texts: string[]): Promise<string[]> {
  const scripts: Response[] = [];
  const faults: string[] = [];
  page.removeAllListeners();
  page.on(
    "response",
    (response) => response.request().resourceType() === "script" && response.ok() && scripts.push(response),
  );
  page.on("pageerror", ({ message }) => faults.push(message));

  const status = (await page.goto(address))?.status();
  if (status !== 200) return [`It answers with status ${status}.`];
  faults.push(...(await scriptFaults(page, scripts)), ...(await barriers(page)));
  for (const text of texts)
    if ((await page.getByText(text).filter({ visible: true }).count()) === 0)
      faults.push(`It does not show "${text}".`);
  return faults;
}
