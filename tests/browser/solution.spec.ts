// Help and the read-back.
import { ANTS, CRULE, DRACO, EXAMPLES, link } from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";

for (const example of EXAMPLES) {
  test(`${example.slug}: a hint only tells, and a step can be undone`, async ({ app }) => {
    await app.open(link(example, { mode: "solve" }));
    const start = await app.labels();
    await app.press("Hint");
    await expect(app.advice).not.toBeEmpty();
    await app.expectBoard(start);
    await app.press("Do one step");
    await expect.poll(() => app.labels()).not.toEqual(start);
    await expect(app.answer).toHaveCount(0);
    await app.press("Undo");
    await app.expectBoard(start);
  });

  test(`${example.slug}: hiding the solution gives the work back`, async ({ app, page }) => {
    await app.open(link(example, { mode: "solve" }));
    await app.press("Do one step", "Do one step");
    const work = await app.labels();
    await app.press("Show solution");
    await app.expectAnswer(example.answer);
    await app.expectReadout(example.read);
    await app.press("Watch how");
    await page.getByRole("slider", { name: "Frame" }).press("End");
    await expect.poll(() => app.labels()).not.toEqual(work);
    await app.press("Hide solution");
    await expect(app.answer).toHaveCount(0);
    await app.expectBoard(work);
  });
}

test("the board shows the answer, with the cells of the present line lit", async ({ app }) => {
  await app.open(link(ANTS, { show: "answer" }));
  await app.expectCell("Exit, west side, row 3", "marked");
  const lit = app.board.locator(".spoken");
  for (const line of await app.lines()) {
    const names = line.match(/\b[A-E][1-5]\b|west side, row 3/g) ?? [];
    await expect(lit, line).toHaveCount(names.length);
    for (const name of names) {
      await expect(app.cell(name.replace("west", "Exit, west"))).toHaveClass(/spoken/);
    }
    await app.press("Next line");
  }
  await expect(lit).toHaveCount(0);
});

test("Undo hides a solution that would cover the move", async ({ app }) => {
  await app.open(link(ANTS, { mode: "solve" }));
  await app.pick("C3", "E5");
  await app.press("Show solution", "Undo");
  await expect(app.answer).toHaveCount(0);
  await app.expectCell("C3", "white");
  await app.expectCell("E5", "black");
});

test("Space advances the read-back, and an arrow plays the way to it", async ({ app, page }) => {
  await app.open(link(ANTS));
  await app.press("Show solution");
  await expect(app.readBack).toBeFocused();
  await app.keys("Space", "Space", "ArrowRight");
  await expect(app.board).toBeFocused();
  await app.keys("Space");
  await expect(app.button("Play")).toBeVisible();
  await page.getByRole("slider", { name: "Frame" }).press("End");
  await app.expectCell("Exit, west side, row 3", "marked");
  await app.press("Just the answer");
  await expect(app.readBack.getByRole("listitem").nth(2)).toHaveAttribute("aria-current", "step");
});

test("the answer follows a correction, and a new puzzle hides it", async ({ app }) => {
  await app.open(link({ ...ANTS, read: ANTS.read.replace("D4N", "D4W") }, { show: "answer" }));
  await expect(app.answer).not.toHaveAttribute("data-answer", ANTS.answer);
  await app.field.fill(ANTS.read);
  await app.expectAnswer(ANTS.answer);
  await app.press("New puzzle");
  await app.field.fill(ANTS.read);
  await app.expectReadout(ANTS.read);
  await expect(app.answer).toHaveCount(0);
});

test("Copy gives the answer", async ({ app }) => {
  await app.open(link(CRULE, { show: "answer" }));
  await app.press("Copy");
  await expect.poll(() => app.clipboard()).toBe(CRULE.answer);
});

test("text that the browser will not copy stays on show", async ({ app, page }) => {
  await app.stopTheClock();
  await app.open(link(DRACO, { show: "answer" }));
  await app.press("Copy");
  await expect(page.getByLabel("Answer copied")).toHaveValue(DRACO.answer);
  await page.clock.runFor(5_000);
  await expect(page.locator(".toast")).toHaveCount(0);

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("Not allowed."));
  });
  await app.press("Copy");
  await page.clock.runFor(5_000);
  await expect(page.getByLabel("Answer to copy")).toHaveValue(DRACO.answer);
});

test("Solved is the red button after the last line, and quiets the lines", async ({
  app,
  page,
}) => {
  await app.open(link(ANTS, { show: "answer" }));
  const red = page.locator(".answer .primary");
  await expect(red).toContainText("Next line");
  for (const _ of await app.lines()) await app.press("Next line");
  await expect(red).toHaveText("Solved");

  await app.open(link(ANTS, { show: "answer" }));
  await app.press("Next line", "Solved");
  await expect(red).toHaveCount(0);
  await expect(page.locator(".read-back [aria-current], .spoken")).toHaveCount(0);
  await app.press("Undo");
  await expect(app.readBack.getByRole("listitem").nth(1)).toHaveAttribute("aria-current", "step");
});

test("a generated puzzle's answer is a plain list", async ({ app }) => {
  await app.open("#/the-rule?seed=1&show=answer");
  await app.press("Just the answer");
  await expect(app.answer.getByRole("heading")).toHaveText("Answer");
  await expect(app.answer.getByRole("button")).toHaveCount(0);
  await app.readBack.getByRole("listitem").last().click();
  await expect(app.readBack.locator("[aria-current], .said")).toHaveCount(0);
});
