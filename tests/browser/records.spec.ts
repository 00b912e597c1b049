import { DRACO, link } from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";
import { blackCellsOfTheRule, solveTheRule } from "./support/learner.js";

const AREAS = [...DRACO.answer].map((cell) => (cell === "w" ? "Filled" : "Hollow"));

test("a win is recorded with its strikes, and clearing it can be undone", async ({ app, page }) => {
  await app.open(link(DRACO, { mode: "generated" }));
  await app.press("Module controls", AREAS[0] === "Filled" ? "Hollow" : "Filled", ...AREAS);
  await app.go("Lessons, drills and records");
  await app.reload();
  const scores = page.locator(".scores li");
  const latest = [/^Latest.*1 strike, no hints/];
  await expect(scores).toHaveText(latest);
  await expect(page.getByRole("img", { name: /^Recent times/ })).toBeVisible();
  await app.press("Clear times");
  await expect(scores).toHaveCount(0);
  await app.press("Undo");
  await expect(scores).toHaveText(latest);
  await app.press("Clear times");
  await app.reload();
  await app.press("Bring back the cleared times");
  await expect(scores).toHaveText(latest);
});

test("a win stays one, and a new go never reopens it", async ({ app, page }) => {
  await app.open(link(DRACO, { mode: "generated" }));
  await app.press("Module controls", ...AREAS, "DRACO");
  await app.reload();
  await expect(app.verdict).toHaveText("Solved");
  await expect(app.result).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator(".primary:visible")).toHaveText(["Next"]);
  await app.follow("#/");
  await page.locator(".puzzles li", { hasText: "Draco Plate" }).getByText("Practise").click();
  await app.go("Play against the clock");
  await expect(app.timer).toBeVisible();
  await expect(app.result).toHaveCount(0);
  await expect(page.locator(".primary:visible")).toHaveCount(0);
});

for (const leaving of ["a reload", "the home page"]) {
  test(`a result counts the time and the help from before ${leaving}`, async ({ app, page }) => {
    await app.stopTheClock();
    await app.open("#/the-rule?seed=1");
    const [first, ...others] = await blackCellsOfTheRule(app);
    await app.pick(first);
    await page.clock.runFor(40_000);
    await app.press("Hint", "Show solution", "Hide solution");
    await page.clock.runFor(20_000);
    if (leaving === "a reload") {
      await app.reload();
    } else {
      await app.follow("#/");
      await app.open("#/the-rule?mode=generated");
    }
    await page.clock.runFor(6_000);
    await app.pick(...others);
    await expect(app.result).toContainText("1:06, 2 hints");
    await app.follow("#/practice/the-rule");
    await expect(page.locator(".scores li")).toHaveText([/^Latest1:06/]);
  });
}

test("an untouched puzzle keeps its controls, unstored, and its clock waits", async ({
  app,
  page,
}) => {
  await app.stopTheClock();
  await app.open("#/game-of-ants?mode=generated");
  await app.press("Module controls");
  const board = await app.labels();
  await page.clock.runFor(30_000);
  await expect(app.timer).toHaveText("0:00");
  await app.reload();
  await expect(app.timer).toHaveText("0:00");
  await expect(app.button("Module controls")).toHaveAttribute("aria-pressed", "true");
  await app.expectBoard(board);
  expect(await app.storage()).toEqual({});
});

test("What fits is help, and each grid and level has its own records", async ({ app, page }) => {
  for (const [level, helps] of [
    ["easy", 1],
    ["hard", 0],
  ] as const) {
    await app.open(`#/color-grid?mode=generated&seed=3&level=${level}&show=answer`);
    const answer = `${await app.answer.getAttribute("data-answer")}`.replaceAll(" ", "");
    await app.open(`#/color-grid?mode=generated&seed=3&level=${level}`);
    if (helps) await app.press("What fits", "What fits");
    await page.locator("#board").focus();
    await app.type(answer.toLowerCase());
    await expect(app.result).toContainText(helps ? "1 hint" : "no hints");
  }
  await app.open("#/practice/color-grid");
  await expect(page.locator(".level")).toHaveText([
    /^Grid: 6×6, no edges · Level: HardBest/,
    /^Grid: 6×6, no edges · Level: EasyLatest/,
  ]);
});

test("times that name no level are kept under Earlier", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => localStorage.setItem("cellmate:scores:the-rule", "1 0 0"));
  await app.open("#/the-rule?seed=1");
  await solveTheRule(app);
  await expect(app.result).toContainText("Your first time at this level");
  await app.follow("#/practice/the-rule");
  await expect(page.locator(".level h3")).toHaveText(["By hand", "Earlier"]);
});
