import { type Cellmate, expect, PHONE, test } from "./support/cellmate.js";
import { lifeChanges } from "./support/learner.js";

test.use({ ...PHONE, timezoneId: "UTC" });

async function births(app: Cellmate): Promise<string[]> {
  const labels = await app.labels();
  const isBlack = (cell: string) => labels.some((label) => label.startsWith(`${cell}, black`));
  return (await lifeChanges(app)).filter(isBlack);
}

/** Answers the ten questions on a Life step, each from its board. */
async function review(app: Cellmate) {
  for (let number = 1; number <= 10; number++) {
    await expect(app.page.locator(".progress")).toHaveText(`Question ${number} of 10`);
    const labels = await app.labels();
    const isAsked = (cell: string) =>
      labels.some((label) => label.startsWith(cell) && label.includes("outlined"));
    await app.pick(...(await lifeChanges(app)).filter(isAsked));
    await app.press("Check", ...(number < 10 ? ["Next"] : []));
  }
  await expect(app.page.getByRole("heading", { name: "10 of 10 right" })).toBeVisible();
}

test("a mistake in a daily puzzle comes back until it is learnt", async ({ app, page }) => {
  test.slow();
  const strip = page.getByRole("region", { name: "Daily puzzles" });
  const habit = page.getByRole("listitem").filter({ hasText: "A cell that should turn white" });
  const due = page.getByRole("link", { name: "Mistakes to review: 1" });
  const comeBackOn = async (day: number, hash: string) => {
    await page.clock.setSystemTime(Date.UTC(2027, 0, day, 9));
    await app.follow(hash);
    await app.reload();
  };
  await page.clock.install({ time: "2027-01-04T09:00:00Z" });
  await app.open("#/practice");
  await app.use(strip.getByRole("link", { name: /^Daily Game of Life Simple/ }));
  await app.board.waitFor();
  const [missed] = await births(app);
  const changes = await lifeChanges(app);
  await app.press("Mark");
  await app.pick(...changes.filter((cell) => cell !== missed));
  await app.press("Apply marks", "Check my work");
  await expect(app.advice).toContainText(`${missed} was missed`);
  await app.press("Flip");
  await app.pick(missed);
  await app.use(app.result.getByRole("link", { name: "Your mistakes" }));
  await expect(habit).toContainText(`${missed} was black with 3 white neighbours`);
  await expect(habit).toContainText("Comes back tomorrow");

  await comeBackOn(5, "#/");
  await expect(strip).toBeInViewport();
  await expect(strip).toContainText("Streak: 1 day");
  for (const [day, next, early] of [
    [5, "Comes back in 3 days", 7],
    [8, "Comes back in 7 days", 14],
    [15, "Learnt", 60],
  ] as const) {
    await comeBackOn(day, "#/practice");
    await app.use(due);
    await app.go("Practise these");
    await expect(page.getByRole("heading", { level: 1 })).toContainText("One you missed");
    await app.expectCell(missed, "black, outlined");
    await review(app);
    await app.go("Done");
    await expect(habit).toContainText(next);
    await comeBackOn(early, "#/practice");
    await expect(strip).toBeVisible();
    await expect(due).toHaveCount(0);
  }
});

test("cleared mistakes come back with Undo", async ({ app, page }) => {
  await app.open("#/practice/game-of-ants/drill/life");
  await app.press("Check");
  await app.follow("#/practice/mistakes");
  await app.press("Clear mistakes");
  await expect(page.getByText("None yet")).toBeVisible();
  await app.press("Undo");
  await expect(page.getByRole("heading", { name: "A cell that should turn white" })).toBeVisible();
});

test("a question on Color Grid draws each colour on its own cell", async ({ app, page }) => {
  await app.fixChance();
  await app.open("#/practice/color-grid/shares");
  await page.locator("#board").focus();
  await app.type("r".repeat(16));
  await app.follow("#/practice/mistakes/all");
  const places = await page
    .locator(".board path[fill]")
    .evaluateAll((tiles) => tiles.map((tile) => JSON.stringify(tile.getBoundingClientRect())));
  const colored = (await app.labels()).filter((label) => !label.includes("empty"));
  expect(new Set(places).size).toBe(colored.length);
});
