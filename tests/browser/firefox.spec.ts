// A short tour in Firefox. Playwright drives only its own build of it, so this uses Puppeteer.
import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";
import { firefox } from "./support/browsers.js";
import { ANTS, EXAMPLES, link } from "./support/cases.js";

test.skip(!firefox(), "Firefox is not installed.");

test("Firefox answers each puzzle, takes clicks and keeps the work", async ({ baseURL }) => {
  const browser = await launch({ browser: "firefox", executablePath: firefox() });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const shown = (name: string) =>
      expect.poll(
        () =>
          page.evaluate((name) => document.querySelector(`[${name}]`)?.getAttribute(name), name),
        { timeout: 60_000 },
      );
    const follow = (hash: string) => page.evaluate((hash) => location.assign(hash), hash);

    await page.setViewport({ width: 1280, height: 720 });
    await page.goto(`${baseURL}#/color-grid?seed=1&show=answer`);
    await shown("data-answer").toMatch(/^[RYBP ]{527}$/);
    for (const example of EXAMPLES) {
      await follow(link(example, { show: "answer" }));
      await shown("data-answer").toBe(example.answer);
    }
    await follow(link(ANTS));
    await shown("data-readout").toBe(ANTS.read);
    await page.click('[aria-label^="A1,"]');
    const changed = ANTS.read.replace("w", "k");
    await shown("data-readout").toBe(changed);
    await page.reload();
    await shown("data-readout").toBe(changed);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
