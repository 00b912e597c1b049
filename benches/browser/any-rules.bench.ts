// How many random rule sets Color Grid decides in Chromium, and the memory that the hardest take.
import { expect, test } from "@playwright/test";
import { wasmMemory } from "../../tests/browser/support/memory.js";
import { seeded } from "../../tests/browser/support/random.js";
import { decide, decidedShare, link, type Result, report } from "./decide.js";
import { drawPins, drawRules } from "./rule-sets.js";

const DRAW = Number(process.env.CELLMATE_DRAW ?? 1);
const RULE_SETS = 300;

test("random rule sets, and their grids in part pinned", async ({ page }) => {
  const random = seeded(DRAW);
  const ruleSets = Array.from({ length: RULE_SETS }, () => drawRules(random));
  const free: Result[] = [];
  const pinned: Result[] = [];
  for (const rules of ruleSets) {
    const result = await decide(page, { rules, seed: "1" });
    free.push(result);
    if (result.kind === "undecided") console.log(`Undecided: ${rules}`);
    if (!result.grid) continue;
    // With the same seed, the search could retrace its way to the same grid.
    const again = await decide(page, { rules, read: drawPins(result.grid, random), seed: "2" });
    pinned.push(again);
    expect(again.kind, rules).not.toBe("impossible");
    if (!again.grid) console.log(`Not filled with pins: ${rules}`);
  }
  report(`Draw ${DRAW}`, free);
  report("With 2% to 40% pinned", pinned);
  expect.soft(decidedShare(free)).toBeGreaterThanOrEqual(0.96);
  expect.soft(decidedShare(pinned)).toBeGreaterThanOrEqual(0.99);
});

for (const rules of [
  // Nothing decides these. The first is just small enough for SAT, and the second is too large.
  "69x75 R:c Y:c B:c rows columns blocks=3x3",
  "123x123 R:c Y:c B:c rows columns blocks=3x3",
]) {
  test(`a worker's memory on ${rules}`, async ({ page }) => {
    await page.goto(link({ rules, seed: "1", show: "answer" }));
    await page.getByText(/Still looking after [6-9]\d s/).waitFor({ timeout: 100_000 });
    const peak = await wasmMemory(page, page.workers()[0]);
    const renewed = Promise.all([
      page.workers()[0].waitForEvent("close"),
      page.waitForEvent("worker"),
    ]);
    await page.getByRole("button", { name: "Stop" }).click();
    await renewed;
    expect((await decide(page, { rules: "xo" })).kind).toBe("filled");
    expect(page.workers()).toHaveLength(1);
    const after = await wasmMemory(page, page.workers()[0]);
    const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(0)} MB`;
    console.log(`${rules}: ${megabytes(peak)} after a minute, ${megabytes(after)} once stopped`);
    expect(peak).toBeLessThan(512e6);
    expect(after).toBeLessThan(32e6);
  });
}
