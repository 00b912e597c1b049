// Nothing is lost: reloads, checkpoints, recent puzzles, two tabs and the bin.
import { ANTS, antsCases, bombLink, EXAMPLES, link, namedBombLink } from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";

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

test("an earlier puzzle stays on the rail, and in Recent", async ({ app }) => {
  await app.open(SOLVE);
  await app.pick("C3");
  await app.keys("n");
  await app.expectCell("C3", "not given");
  await app.field.fill(antsCases[0].read);
  await app.keys("F2");
  await expect(app.page.getByLabel("Name", { exact: true })).toBeFocused();
  await app.type("Top left");
  await app.keys("Enter");
  await app.modules.first().click();
  await app.expectCell("C3", "white");
  await app.follow("#/");
  await expect(app.recent).toHaveCount(2);
  await app.recent.getByText("Top left").click();
  await app.expectReadout(antsCases[0].read);
});

test("two tabs on one puzzle build on each other's work", async ({ app }) => {
  await app.open(SOLVE);
  await app.pick("C3");
  const other = await app.newTab("#/game-of-ants");
  await other.pick("E5");
  await app.expectCell("E5", "white");
  await app.pick("E1");
  await other.expectCell("E1", "white");
  for (const tab of [app, other]) {
    await tab.reload();
    for (const cell of ["C3", "E5", "E1"]) await tab.expectCell(cell, "white");
    await expect(tab.modules).toHaveCount(1);
  }
});

test("looking at a puzzle in a second tab makes no copy, and moves no other tab", async ({
  app,
}) => {
  await app.open(SOLVE);
  await app.pick("C3");
  const keys = Object.keys(await app.storage()).sort();
  const other = await app.newTab("#/game-of-ants");
  await other.press("Read");
  await app.pick("E5");
  await expect(app.button("Solve")).toHaveAttribute("aria-pressed", "true");
  await app.expectCell("E5", "white");
  expect(Object.keys(await app.storage()).sort()).toEqual(keys);
});

test("a reload and the address resume the work, and its link offers it", async ({ app }) => {
  await app.open(SOLVE);
  await app.pick("C3");
  await app.reload();
  await app.expectCell("C3", "white");
  await expect(app.notices).toBeEmpty();
  const other = await app.newTab(app.page.url());
  await other.expectCell("C3", "white");
  await other.follow(SOLVE);
  await other.expectCell("C3", "black");
  await other.press("Resume it");
  await other.expectCell("C3", "white");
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

test("a double click on Remove takes one puzzle, and each removal is undone", async ({ app }) => {
  await app.open(bombLink("", antsCases.slice(0, 3)));
  await app.pick("C3");
  await app.follow("#/");
  await app.button("Remove").last().dblclick();
  await expect(app.recent).toHaveCount(2);
  await app.button("Remove").first().dblclick();
  await expect(app.recent).toHaveCount(1);
  await app.press("Undo");
  await expect(app.recent).toHaveCount(2);
  await app.reload();
  await app.press("Bring back");
  await expect(app.recent).toHaveCount(3);
});

test("finished puzzles and past bombs are cleared in bulk, undoably", async ({ app, page }) => {
  await app.open(bombLink("G82DR9", antsCases.slice(0, 3)));
  await app.press("Show solution", "Solved");
  await app.follow("#/");
  await app.press("Clear finished");
  await expect(app.recent).toHaveCount(2);
  await app.press("Clear past bombs");
  await expect(app.recent).toHaveCount(0);
  await app.press("Empty the bin");
  expect(await app.storage()).toEqual({});
  await app.keys("ControlOrMeta+z", "ControlOrMeta+z", "ControlOrMeta+z");
  await expect(app.recent).toHaveCount(3);
  await expect(page.getByRole("region", { name: "Past bombs" })).toContainText("3 modules");
});

test("the bin's rows show which puzzle or bomb each is", async ({ app, page }) => {
  await app.open(namedBombLink("G82DR9", ["Front", "Side", "Rear"]));
  await app.pick("C3");
  await app.follow("#/");
  await expect(app.recent.locator(".thumbnail")).toHaveCount(3);
  await expect(app.recent.filter({ hasText: /[wk]{5}/ })).toHaveCount(0);
  for (const name of ["Front", "Side"])
    await app.recent.filter({ hasText: name }).getByLabel("Remove").click();
  await expect(
    page.getByRole("region", { name: "Past bombs" }).locator(".thumbnail"),
  ).toBeVisible();
  await app.press("Clear past bombs");
  const rows = page.getByRole("region", { name: "Bin" }).getByRole("listitem");
  await expect(rows).toContainText([/1 bomb and 1 puzzle.*G82DR9/, "Side", "Front"]);
  await expect(rows.locator(".thumbnail")).toHaveCount(3);
});
