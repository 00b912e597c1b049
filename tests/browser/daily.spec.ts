import { EXAMPLES } from "./support/cases.js";
import { expect, PHONE, test } from "./support/cellmate.js";
import { blackCellsOfTheRule, solveTheRule } from "./support/learner.js";

// Midnight there is 11:00 in UTC, so a day that is taken from UTC is wrong.
test.use({ ...PHONE, timezoneId: "Pacific/Auckland" });

test("a streak goes on across midnight, and ends with a missed day", async ({ app, page }) => {
  const today = page.getByRole("link", { name: /^Today's puzzle/ });
  const streak = page.getByRole("region", { name: "Play" }).getByText(/^Streak/);
  const playToday = async () => {
    await app.use(today);
    await app.board.waitFor();
    await page.clock.runFor(5_000);
    await expect(app.timer).toHaveText("0:00");
    await app.pick("Entry for black and black");
    await page.clock.runFor(12_000);
    await solveTheRule(app);
  };
  await page.clock.install({ time: "2027-01-04T23:00:00+13:00" });
  await page.clock.pauseAt("2027-01-04T23:58:00+13:00");
  await app.open("#/practice/the-rule");
  await playToday();
  await app.press("Copy result");
  await expect
    .poll(() => app.clipboard())
    .toMatch(
      /^Cellmate: The Rule, 4 January 2027\n0:12, no hints\nStreak: 1 day\nhttp\S+#\/the-rule\?day=2027-01-04$/,
    );

  await app.follow("#/practice/the-rule");
  await expect(today).toHaveText("Today's puzzle: 0:12");
  await page.clock.runFor(180_000);
  await expect(today).toHaveAttribute("href", "#/the-rule?day=2027-01-05");
  await expect(streak).toHaveText("Streak: 1 day");
  await playToday();
  await app.open("#/practice/the-rule");
  await expect(streak).toHaveText("Streak: 2 days");
  await expect(page.locator(".scores li")).toHaveText([/^Best0:12/, /^Latest0:12/]);

  await page.clock.setSystemTime("2027-01-07T09:00:00+13:00");
  await app.reload();
  await expect(today).toHaveText("Today's puzzle");
  await expect(streak).toHaveCount(0);
  await playToday();
  await expect(app.result).toContainText("Streak: 1 day.");
});

test("a day's puzzle is the same in another browser", async ({ app, browser, baseURL }) => {
  await app.open("#/color-grid?day=1999-12-31");
  const other = await browser.newPage({ baseURL, timezoneId: "America/Lima" });
  await other.goto("#/color-grid?day=1999-12-31");
  await app.expectReadout(`${await other.locator("[data-readout]").getAttribute("data-readout")}`);
  await other.close();
  await expect(app.timer).toBeVisible();
  expect(await app.storage()).toEqual({});
});

test("a day that is not a date is named as such", async ({ app }) => {
  await app.open();
  for (const { slug } of [...EXAMPLES, { slug: "color-grid" }]) {
    await app.follow(`#/${slug}?day=2027-02-30`);
    await expect(app.alert).toContainText("“2027-02-30”, is not a date");
    await expect(app.alert).toBeInViewport();
    await expect(app.timer).toHaveCount(0);
  }
});

test("Next leads on, takes no second tap, and Back returns to the result", async ({
  app,
  page,
}) => {
  await app.open("#/the-rule?day=2027-01-04");
  await solveTheRule(app);
  // A slow second tap is a click of its own, here on a button of Help.
  await app.button("Next").evaluate(async (next) => {
    const { x, y } = next.getBoundingClientRect();
    const tap = { bubbles: true, detail: 1, clientX: x + 5, clientY: y + 5 };
    next.dispatchEvent(new MouseEvent("click", tap));
    document.querySelector(".help button")?.dispatchEvent(new MouseEvent("click", tap));
  });
  await expect(app.result).toHaveCount(0);
  await expect(app.advice).toHaveCount(0);
  await page.goBack();
  await expect(app.button("Copy result")).toBeVisible();
});

test("a day's puzzle is called today's on that day alone", async ({ app, page }) => {
  await page.clock.install({ time: "2027-01-04T12:00:00+13:00" });
  const title = page.getByRole("region", { name: "Goal" }).locator(".exercise");
  await app.open("#/the-rule?day=2027-01-04");
  await expect(title).toHaveText("Today's puzzle");
  await app.open("#/the-rule?day=2027-01-03");
  await expect(title).toHaveText("3 January 2027");
});

test("a board that is won asks for no more moves, until one is taken back", async ({
  app,
  page,
}) => {
  await app.open("#/the-rule?day=2027-01-04");
  await app.stepToTheEnd();
  await expect(page.locator(".guide")).toHaveText("Solved!");
  await app.press("Undo");
  await expect(page.locator(".guide")).toContainText("Fill in the table.");
});

test("the calendar opens a past day, whose puzzles Next goes through", async ({ app, page }) => {
  await page.clock.install({ time: "2027-01-04T12:00:00+13:00" });
  const strip = page.getByRole("region", { name: "Daily puzzles" });
  await app.open("#/");
  await expect(strip).toHaveCount(0);
  await app.follow("#/practice");
  await app.go("Past days");
  await expect(page.getByRole("link", { name: /^5 January/ })).toHaveCount(0);
  await app.press("Earlier month");
  await app.use(page.getByRole("link", { name: "30 December 2026, 0 of 8 won" }));
  await app.use(strip.getByRole("link", { name: /^Daily The Rule/ }));
  await solveTheRule(app);
  await expect(app.result.getByRole("heading", { name: "Well done" })).toBeInViewport();
  await app.press("Next");
  await expect(page).toHaveURL(/#\/game-of-ants\?day=2026-12-30$/);
  await app.go("Daily puzzles");
  await expect(strip).toContainText("1 of 8");
});

test("a solve is replayed from its first move to its last", async ({ app, page }) => {
  await app.open("#/the-rule?day=2027-01-04");
  const moves = (await blackCellsOfTheRule(app)).length;
  await solveTheRule(app);
  await app.press("Replay");
  const replay = page.getByRole("dialog", { name: "Your solve" });
  await expect(replay.locator(".picture")).toBeInViewport({ ratio: 1 });
  await expect(replay).toContainText(`Move ${moves} of ${moves}`, { timeout: 15_000 });
  await app.press("Step back");
  await expect(replay).toContainText(`Move ${moves - 1} of`);
  await app.keys("Escape");
  await expect(replay).toHaveCount(0);
  await expect(app.button("Replay")).toBeFocused();
});
