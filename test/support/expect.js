import { expect as base } from "playwright/test";

/** Playwright's assertions, which wait for the page. */
export const expect = base.configure({ timeout: 15_000 });
