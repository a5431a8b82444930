import { DomUtils, parseDocument } from "htmlparser2";
import { expect, test } from "vitest";
import { officeScreens } from "#demo/screens.ts";
import { startSite } from "../support/site.js";

const site = startSite({ shared: true });

const INACTIVE = /Canada|Sweden|Swedish|Sverige|United States|Suisse|\b(CA|US|SE)\b|^(fr|it)-CH/;

/** Locales are activated on the first. The others list facts: what was done, what the demo has left, and who has which role. */
const NAMING_ALL = ["site-edit/site", "audit-log", "launch", "user-management"];

const isOutOfTheWay = ({ name, attribs }) =>
  name === "script" || (name === "details" && !("open" in attribs)) || attribs.label === "Not active";

test("no screen puts a market, locale or role that is not active in the way", async () => {
  const [{ id }, { id: release }] = [await site.stored.staff.one(), await site.stored.releases.one()];
  const screens = [...officeScreens(id, release), "safety-notice-edit/new"].filter(
    (path) => !NAMING_ALL.includes(path),
  );
  const named = [];
  for (const path of screens) {
    const page = parseDocument(await site.text(`/en-EN/${path}`, { as: "admin" }));
    for (const element of DomUtils.findAll(isOutOfTheWay, page.children)) DomUtils.removeElement(element);
    const texts = DomUtils.filter((node) => node.nodeType === 3 && INACTIVE.test(node.data), page.children);
    named.push(...texts.map(({ data }) => `${path}: ${data}`));
  }
  expect(named).toEqual([]);
});

test("they are still within reach", async () => {
  expect(await site.text("/en-EN/settings", { as: "admin" })).toContain("Advertising rules: Canada");
  expect(await site.text("/en-EN/market-overview?markets=all", { as: "admin" })).toMatch(/<th[^>]*>Canada/);
});
