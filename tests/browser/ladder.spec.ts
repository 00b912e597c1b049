import { expect, PHONE, test } from "./support/cellmate.js";
import { lifeChanges } from "./support/learner.js";

test.use(PHONE);

test("the ladder to Game of Ants is climbed by touch, and stays climbed", async ({ app, page }) => {
  const goal = page.getByRole("region", { name: "Goal" });
  await app.fixChance();
  await app.open();
  await app.go("Learn a module");
  await app.go("Game of Ants");
  await app.use(page.getByText("Start", { exact: true }));

  await expect(goal).toContainText("1. A Life step");
  await expect(app.timer).toHaveCount(0);
  await expect(page.getByRole("group", { name: "Tools" }).getByRole("button")).toHaveText([
    "Apply marks",
  ]);
  await app.pick(...(await lifeChanges(app)));
  await expect(app.advice).toContainText("Now apply the marks");
  await expect(app.advice).toBeInViewport({ ratio: 1 });
  await app.press("Apply marks");
  await expect(app.advice).toHaveText("The first Life step: correct!");
  await expect(app.result).toBeInViewport({ ratio: 0.99 });

  await app.press("Next");
  await expect(goal).toContainText("2. One ant");
  const [, cell, facing] =
    (await app.labels()).join("\n").match(/^(..), \w+, ant 1 facing (\w+)/m) ?? [];
  await app.pick(cell);
  await app.press(`Move the ant ${facing}`);
  await expect(app.advice).toHaveText("Round 1: correct! Go on to round 2.");
  await app.stepToTheEnd();

  for (const title of [
    "3. Two ants collide",
    "4. Turning and placing",
    "5. Step by step",
    "6. Game of Ants",
  ]) {
    await app.press("Next");
    await expect(goal).toContainText(title);
    await app.stepToTheEnd();
  }
  await expect(app.timer).toBeVisible();
  await expect(app.result).toContainText("the last lesson");
  await app.go("Game of Ants");
  await app.reload();
  await expect(page.getByRole("region", { name: "Lessons" }).getByText("Done")).toHaveCount(6);
  await expect(page.locator(".scores li")).toHaveText([/^Latest.*\d+ hints/]);
});

test("a slip in a lesson is named at once, and Undo takes that back", async ({ app }) => {
  await app.fixChance();
  await app.open("#/practice/game-of-life-simple/guided");
  const changes = await lifeChanges(app);
  const still = (await app.labels()).map((label) => label.slice(0, 2));
  const slip = still.find((cell) => !changes.includes(cell)) ?? "";
  await app.pick(changes[0], slip);
  await expect(app.advice).toContainText(`the mark on ${slip} is wrong`);
  await app.press("Undo");
  await expect(app.advice).toContainText("Right so far");
});

test("a rung with no move keeps its puzzle through a reload and Back", async ({ app, page }) => {
  await app.open("#/practice/the-crule/the-rule");
  const board = await app.labels();
  await app.reload();
  await app.expectBoard(board);
  await app.go("The cRule");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The cRule");
  await page.goBack();
  await app.expectBoard(board);
  expect(await app.storage()).toEqual({});
});

test("from the plate alone, Draco's board starts with no bit and no void", async ({
  app,
  page,
}) => {
  await app.open("#/draco-plate?seed=1");
  await page.getByRole("combobox", { name: "Start from" }).selectOption("The plate alone");
  await app.reload();
  expect((await app.labels()).filter((label) => label.endsWith(", black"))).toHaveLength(61);
  await expect(page.getByText(/^Voids:/)).toHaveCount(0);
  await app.press("Void");
  await app.pick("A1");
  await app.expectCell("A1", "void");
});
