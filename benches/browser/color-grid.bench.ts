// Times Color Grid in Chromium, from the link changing to the grid being drawn.
import { expect, type Page, test } from "@playwright/test";
import { median } from "../../tests/browser/support/cases.js";
import { wasmMemory } from "../../tests/browser/support/memory.js";

// Kissat's median on Grid #2213, in seconds. `cargo xtask bench` measures it.
const K = 1000 * Number(process.env.CELLMATE_K);
const VISITS = 7;
// Nobody picks a puzzle sooner than this, in milliseconds.
const MOMENT_AT_HOME = 1000;
const BANS = "R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings";
const PRESETS = [
  "first-grid",
  "no-shared-edge",
  "isolated-rectangles-4",
  "isolated-rectangles-5",
  "individual-colors-5",
  "outside-the-box",
  "xo",
];
const PUZZLES = [
  "6x6 R:hv Y:hv B:hv rows columns blocks=2x3",
  "8x8 R:c Y:c B:c P:c rows columns blocks=4x4",
  "8x8 R:hc Y:hc B:vc P:vc rows columns",
  "8x12 R:hv Y:hv B:hv P:hv rows columns blocks=4x3",
];

/** The milliseconds from following a link until an attribute has a new value. */
function time(page: Page, query: Record<string, string>, attribute: string): Promise<number> {
  const measure = ([link, attribute]: readonly [string, string]) =>
    new Promise<number>((resolve) => {
      const value = () => document.querySelector(`[${attribute}]`)?.getAttribute(attribute);
      const [before, start] = [value(), performance.now()];
      const observer = new MutationObserver(() => {
        if (!value() || value() === before) return;
        observer.disconnect();
        // The canvas is painted in the same round of updates as the attribute is set.
        resolve(performance.now() - start);
      });
      observer.observe(document.body, { subtree: true, attributes: true, childList: true });
      location.hash = link;
    });
  return page.evaluate(measure, [`#/color-grid?${new URLSearchParams(query)}`, attribute] as const);
}

/** The time of each seed on the open page, in rising order. */
async function times(page: Page, query: Record<string, string>, seeds: number, attribute: string) {
  const times = [];
  for (let seed = 1; seed <= seeds; seed++) {
    times.push(await time(page, { ...query, seed: `${seed}` }, attribute));
    await page.waitForTimeout(40);
  }
  return times.sort((a, b) => a - b);
}

const percentile = (times: number[], share: number) => times[Math.floor(times.length * share)];

/** Prints a time as a share of K. The benchmark fails if it is over K / `divisor`. */
function report(name: string, time: number, divisor?: number) {
  expect(K, "CELLMATE_K must hold the yardstick in seconds").toBeGreaterThan(0);
  console.log(`${name}: ${time.toFixed(1)} ms, K/${Math.round(K / time)}`);
  if (divisor) expect.soft(time, name).toBeLessThan(K / divisor);
}

test.beforeEach(async ({ page }) => {
  await page.goto("#/color-grid?rules=first-grid&seed=0&show=answer");
  await page.waitForSelector("[data-answer]");
});

test("filling a grid, against Kissat", async ({ page }) => {
  console.log(`K is ${(K / 1000).toFixed(1)} s`);
  const fill = (rules: string, seeds: number) =>
    times(page, { rules, show: "answer" }, seeds, "data-answer");
  const famous = await fill("grid-2213", 100);
  report("grid-2213", percentile(famous, 0.5), 300);
  report("grid-2213, 90th percentile", percentile(famous, 0.9), 150);
  for (const name of PRESETS) report(name, percentile(await fill(name, 100), 0.5), 300);
  for (const [rules, must] of [
    [`32x64 ${BANS}`, 60],
    [`64x128 ${BANS}`, 6],
    ["50x105 R:c Y:c B:c P:c G:c rows columns blocks=5x7", 100],
  ] as const) {
    report(rules, percentile(await fill(rules, 5), 0.5), must);
  }
});

test("the first grid, coming from the home page", async ({ page, browser }) => {
  await page.close();
  for (const rules of ["grid-2213", ...PRESETS]) {
    const times = [];
    for (let seed = 1; seed <= VISITS; seed++) {
      // Each new page has a context of its own, with nothing cached or compiled.
      const visit = await browser.newPage();
      await visit.goto("#/");
      await visit.waitForSelector("main");
      await visit.waitForTimeout(MOMENT_AT_HOME);
      times.push(await time(visit, { rules, show: "answer", seed: `${seed}` }, "data-answer"));
      await visit.close();
    }
    report(`${rules}, from home`, median(times));
  }
});

test("a grid from the home page, in a tab that has shown the studio", async ({ page }) => {
  const times = [];
  for (let seed = 1; seed <= VISITS; seed++) {
    for (const rules of ["grid-2213", ...PRESETS]) {
      await page.goto("#/");
      await page.waitForTimeout(250);
      times.push(await time(page, { rules, show: "answer", seed: `${seed}` }, "data-answer"));
    }
  }
  times.sort((a, b) => a - b);
  report("Any preset, from home again", percentile(times, 0.5));
  report("The same, 90th percentile", percentile(times, 0.9));
});

test("a worker's memory at 128x128", async ({ page }) => {
  await times(page, { rules: `128x128 ${BANS}`, show: "answer" }, 5, "data-answer");
  const bytes = await wasmMemory(page, page.workers()[0]);
  console.log(`A worker's memory at 128x128: ${(bytes / 1e6).toFixed(1)} MB`);
  expect(bytes).toBeLessThan(32e6);
});

test("generating a puzzle", async ({ page }) => {
  for (const rules of PUZZLES) {
    for (const level of ["easy", "medium", "hard"]) {
      const all = await times(page, { rules, level, mode: "generated" }, 21, "data-readout");
      console.log(`${rules}, ${level}: ${percentile(all, 0.5).toFixed(1)} ms`);
      expect.soft(percentile(all, 0.5)).toBeLessThan(500);
    }
  }
});
