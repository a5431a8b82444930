import { test } from "vitest";
import { press, startBrowser } from "../support/browser.js";
import { expect } from "../support/expect.js";
import { dropZone, main, mainHeading } from "../support/parts.js";
import { startSite } from "../support/site.js";

const site = startSite();
const open = startBrowser(site);

test("an admin uploads a font and chooses styles, sees them at once, and visitors do after publishing", async () => {
  const page = await open("/en-EN/brand-edit/brand", { as: "admin" });
  const preview = page.frameLocator("iframe");
  await page.getByLabel("Buttons").selectOption("pill");
  await page.getByRole("group", { name: "Headings" }).getByRole("button").click();
  await dropZone(page).setInputFiles("app/ui/fonts/fraunces.woff2");
  await expect(mainHeading(preview)).toHaveCSS("font-family", /^OwnHeading/);
  await expect(main(preview).getByRole("link").first()).toHaveCSS("border-radius", "32px");
  expect(await site.text("/de-DE")).not.toContain("OwnHeading");

  await press(page, "Publish");
  await expect.poll(() => site.text("/de-DE")).toContain("OwnHeading");
  const visitor = await open("/de-DE");
  await expect(main(visitor).getByRole("link").first()).toHaveCSS("border-radius", "32px");
  const loaded = () => [...document.fonts].filter(({ status }) => status === "loaded").map(({ family }) => family);
  await expect.poll(() => visitor.evaluate(loaded)).toContain("OwnHeading");
});

test("only a WOFF2 file passes for a font", async () => {
  const refused = await site.ask("/api/media?name=haus.woff2&only=font&logo=true", {
    as: "admin",
    body: "<svg></svg>",
  });
  expect(refused.status).toBe(415);
});
