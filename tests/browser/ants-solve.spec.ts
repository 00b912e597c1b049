// Game of Ants in Solve mode, as the manual's "Interactive Controls" describe it.
import { ANTS, link } from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";

test.beforeEach(({ app }) => app.open(link(ANTS, { mode: "solve" })));

test("selecting an ant flips its cell, and the arrows or WASD move it", async ({ app }) => {
  await app.pick("D4");
  await app.keys("ArrowLeft");
  await app.expectCell("D4", "white");
  await app.expectCell("C4", "black, ant 4 facing west");
  await app.keys("s", "d");
  await app.expectCell("D5", "white, ant 4 facing east");
  await app.keys("Escape", "ArrowUp");
  await app.expectCell("D5", "white, ant 4 facing east");
  await app.expectReadout(ANTS.read);
});

test("right-click selects without flipping, and the first ant of a cell moves", async ({ app }) => {
  await app.cell("B2").click({ button: "right" });
  await app.keys("a", "Escape");
  await app.expectCell("B2", "black");
  await app.expectCell("A2", "black, ant 1 facing east, ant 2 facing west");
  await app.pick("A2");
  await app.keys("w");
  await app.expectCell("A1", "white, ant 1 facing north");
  await app.expectCell("A2", "white, ant 2 facing west");
});

test("an ant that walks off marks its exit, and the arrows mark one by hand", async ({ app }) => {
  await expect(app.board.getByRole("gridcell", { name: /^Exit/ })).toHaveCount(20);
  await app.pick("A2");
  await app.keys("ArrowLeft");
  await app.expectCell("Exit, west side, row 2", "marked");
  await app.expectCell("A2", "white");
  await app.pick("Exit, north side, column C", "Exit, west side, row 2");
  const marked = app.board.getByRole("gridcell", { name: /marked/ });
  await expect(marked).toHaveAccessibleName("Exit, north side, column C, marked");
});

test("the Mark tool works here too", async ({ app }) => {
  await app.press("Mark");
  await app.pick("E5");
  await app.expectCell("E5", "black, marked");
  await app.press("Apply marks");
  await app.expectCell("E5", "white");
});

test("Reset restores the start, undoably", async ({ app }) => {
  const start = await app.labels();
  await app.pick("C3", "A2");
  await app.keys("ArrowLeft");
  const work = await app.labels();
  await app.press("Reset");
  await app.expectBoard(start);
  await app.keys("ControlOrMeta+z");
  await app.expectBoard(work);
  await app.keys("ControlOrMeta+y");
  await app.expectBoard(start);
});

test("a correction in Read keeps the work", async ({ app }) => {
  await app.pick("C3");
  await app.press("Read");
  await app.expectCell("C3", "black");
  await app.pick("E5");
  await app.press("Solve");
  await app.expectCell("C3", "white");
  await app.expectCell("E5", "white");
});

test("Check my work accepts half a step, and names a wrong cell", async ({ app }) => {
  // A1 has no white neighbour, so it dies; E1 has none either, so it stays black.
  await app.pick("A1");
  await app.press("Check my work");
  await expect(app.advice).toContainText("Right so far");
  await app.pick("E1");
  await app.press("Check my work");
  await expect(app.advice).toContainText("E1");
  await expect(app.answer).toHaveCount(0);
});

test("a change of mode puts down the selected ant and the tool", async ({ app }) => {
  await app.press("Select");
  await app.pick("D4");
  await app.press("Read", "Solve");
  await expect(app.button("Select")).toHaveAttribute("aria-pressed", "false");
  await app.board.press("ArrowLeft");
  await app.expectCell("C4", "black");
});
