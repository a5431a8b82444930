import { readFileSync } from "node:fs";
import { expect } from "vitest";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** What axe finds against WCAG 2.2 AA at each width, and whether the page scrolls sideways at 320 px. */
export async function barriers(page, widths = [1440, 390], { scrolled = true } = {}) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  // Until a visitor scrolls, what is far down is not laid out, and axe would pass over it.
  if (scrolled) await page.evaluate(() => dispatchEvent(new Event("scroll")));
  const found = [];
  for (const width of widths) {
    await page.setViewportSize({ width, height: 900 });
    const violations = await page.evaluate(
      async (runOnly) => (await window.axe.run({ runOnly, resultTypes: ["violations"], iframes: false })).violations,
      WCAG,
    );
    found.push(
      ...violations.map(
        ({ id, nodes }) =>
          `${id} at ${width} px: ${nodes
            .slice(0, 3)
            .map(({ html }) => html.slice(0, 120))
            .join(" ")}`,
      ),
    );
  }
  await page.setViewportSize({ width: 320, height: 900 });
  if (await page.evaluate(() => document.documentElement.scrollWidth > 320)) found.push("scrolls sideways at 320 px");
  return found.map((one) => `${new URL(page.url()).pathname}: ${one}`);
}

/** For the middle of a test, which then goes on at its own width. */
export async function expectNoBarriers(page) {
  const size = page.viewportSize();
  expect(await barriers(page)).toEqual([]);
  await page.setViewportSize(size);
}
