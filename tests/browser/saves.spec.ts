// Nothing is lost: reloads, checkpoints, recent puzzles, two tabs and storage that fails.
import { ANTS, antsCases, EXAMPLES, link } from "./support/cases.js";
import { Cellmate, expect, test } from "./support/cellmate.js";

const SOLVE = link(ANTS, { mode: "solve" });

for (const example of EXAMPLES) {
  for (const mode of ["solve", "generated"]) {
    test(`${example.slug}, ${mode}: work and its history survive a reload`, async ({ app }) => {
      await app.open(link(example, { mode }));
      const start = await app.labels();
      await app.press("Do one step", "Do one step");
      const work = await app.labels();
      expect(work).not.toEqual(start);
      await app.reload();
      await app.expectBoard(work);
      await app.open(`#/${example.slug}`);
      await app.expectBoard(work);
      await app.press("Undo", "Undo");
      await app.expectBoard(start);
    });
  }
}

test("loading a checkpoint deletes no other, and Reset Saves can be undone", async ({ app }) => {
  await app.open(SOLVE);
  for (const cell of ["C3", "E5"]) {
    await app.pick(cell);
    await app.press("Save");
  }
  await app.press("Load save 1");
  await app.expectCell("E5", "black");
  await app.press("Reset Saves");
  await expect(app.button(/^Load save/)).toHaveCount(0);
  await app.press("Undo", "Load save 2");
  await app.expectCell("E5", "white");
});

test("Reset All empties the puzzle, undoably", async ({ app }) => {
  await app.open(link(ANTS));
  await app.press("Save", "Reset All");
  await app.expectCell("A1", "not given");
  await expect(app.button("Load save 1")).toHaveCount(0);
  await app.press("Undo");
  await app.expectReadout(ANTS.read);
  await expect(app.button("Load save 1")).toBeVisible();
});

test("an earlier puzzle stays in Recent", async ({ app }) => {
  await app.open(SOLVE);
  await app.pick("C3");
  await app.keys("n");
  await app.expectCell("C3", "not given");
  await app.field.fill(antsCases[0].read);
  await app.recent.getByText(ANTS.read).click();
  await app.expectCell("C3", "white");
  await expect(app.recent).toContainText([antsCases[0].read]);
});

test("two tabs on one puzzle both keep their work", async ({ app, context }) => {
  await app.open(SOLVE);
  await app.pick("C3");
  const other = new Cellmate(await context.newPage());
  await other.open("#/game-of-ants");
  const before = await app.storage();
  await other.pick("E5");
  // A write takes a moment to reach another tab.
  await expect.poll(() => app.storage()).not.toEqual(before);
  await app.pick("E1");
  await expect(app.notices).toContainText("Another tab");
  for (const tab of [app, other]) await tab.reload();
  await app.expectCell("E1", "white");
  await app.expectCell("E5", "black");
  await other.expectCell("E1", "black");
  await other.expectCell("E5", "white");
});

const SPOILED: [string, (save: string) => string, RegExp][] = [
  ["damaged", (save) => save.slice(0, -20), /can't be read/],
  ["newer", (save) => JSON.stringify({ ...JSON.parse(save), version: 999 }), /newer release/],
];

for (const [what, spoil, notice] of SPOILED) {
  test(`a ${what} save is reported and left alone`, async ({ app, page }) => {
    await app.open(SOLVE);
    await app.pick("C3");
    const [[key, save]] = Object.entries(await app.storage());
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, spoil(save)]);
    await app.reload();
    await expect(app.notices).toContainText(notice);
    await app.pick("E5");
    await app.expectCell("E5", "white");
    expect((await app.storage())[key]).toBe(spoil(save));
  });
}

test("full storage is reported, and the work is saved once there is room", async ({
  app,
  page,
}) => {
  await app.open(SOLVE);
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await app.pick("C3");
  await expect(app.notices).toContainText("Storage is full");
  await page.evaluate(() => localStorage.clear());
  await app.pick("E5");
  await expect(app.notices).toBeEmpty();
  await app.reload();
  await app.expectCell("C3", "white");
});

test("blocked storage is reported, and the page works", async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await app.open(SOLVE);
  await app.pick("C3");
  await expect(app.notices).toContainText("blocks storage");
  await app.press("Show solution");
  await app.expectAnswer(ANTS.answer);
});

test("a Color Grid above a module in Recent is removed and brought back", async ({ app, page }) => {
  await app.open(SOLVE);
  await app.pick("C3");
  await app.follow("#/color-grid");
  await page.locator("#board").press("r");
  await app.follow("#/");
  await expect(app.recent).toContainText(["Color Grid", "Game of Ants"]);
  await app.button("Remove").first().click();
  await expect(app.recent).toHaveText([/Game of Ants/]);
  await app.press("Bring back");
  await expect(app.recent).toContainText(["Color Grid", "Game of Ants"]);
});
