// Waste that can be counted, so that a busy machine can't upset these. The benchmarks have the times.
import { ANTS, link } from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";
import { growthPerVisit } from "./support/memory.js";

interface TraceEvent {
  name: string;
  args?: { elementCount?: number };
}

for (const width of [1280, 360]) {
  test(`at ${width} px a move restyles only a part of the page`, async ({ app, page, browser }) => {
    await page.setViewportSize({ width, height: 720 });
    await app.open(link(ANTS, { mode: "solve" }));
    await app.pick("A1");
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    await app.pick("C3");
    await page.evaluate(() =>
      new Promise(requestAnimationFrame).then(() => document.body.offsetTop),
    );
    const events: TraceEvent[] = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
    const restyles = events.filter(({ name }) => name === "UpdateLayoutTree");
    const most = Math.max(...restyles.map(({ args }) => args?.elementCount ?? 0));
    expect(most).toBeGreaterThan(0);
    expect(most).toBeLessThan((await page.locator("body *").count()) / 3);
  });
}

test("a visit to a puzzle leaves little memory behind", async ({ app, page }) => {
  await app.open();
  // Memory grows by 64 kB at a time, so one step is 1.3 kB a visit.
  expect(await growthPerVisit(page, 50)).toBeLessThan(4000);
});
