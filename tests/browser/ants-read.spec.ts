// Game of Ants in Read mode, as the manual's "Interactive Controls" describe it.
import { ANTS, link } from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";

test("a puzzle that is clicked in gets the module's answer", async ({ app }) => {
  await app.open();
  await app.page.getByRole("link", { name: "Game of Ants" }).last().click();
  await app.pick(..."A1 C1 C2 A3 B3 D3 B4 E4 B5 D5".split(" "));
  for (const [index, ant] of ["A2E", "B2E", "D2W", "D4N"].entries()) {
    const presses = 1 + "NESW".indexOf(ant[2]);
    await app.press(...Array(presses).fill(new RegExp(`^Ant ${index + 1},`)));
    await app.pick(ant.slice(0, 2));
  }
  await app.expectReadout(ANTS.read);
  await expect(app.field).toHaveValue(ANTS.read);
  await expect(app.answer).toHaveCount(0);
  await app.press("Show solution");
  await app.expectAnswer(ANTS.answer);
});

test("a click toggles a cell, and a drag paints as one move", async ({ app, page }) => {
  await app.open(link(ANTS));
  await app.pick("A1");
  await app.expectCell("A1", "black");
  await app.pick("A1");
  await app.expectCell("A1", "white");
  await app.cell("B1").hover();
  await page.mouse.down();
  // The mouse jumps over D1.
  for (const cell of ["C1", "E1"]) await app.cell(cell).hover();
  await page.mouse.up();
  await app.expectReadout(ANTS.read.replace("wkwkk", "wwwww"));
  await app.press("Undo");
  await app.expectReadout(ANTS.read);
});

test("a drag that goes round a cell by the board's margin leaves it alone", async ({ app }) => {
  await app.open(link(ANTS));
  await app.cell("B1").hover();
  await app.page.mouse.down();
  await app.board.hover({ position: { x: 3, y: 3 } });
  await app.cell("E1").hover();
  await app.page.mouse.up();
  await app.expectReadout(ANTS.read.replace("wkwkk", "wwwkw"));
});

test("Space, Enter, 0 and 1 enter the grid cell after cell", async ({ app }) => {
  await app.open("#/game-of-ants");
  await app.keys("1", "Space", "1", "Enter", "0");
  await app.type("00100110100100101010");
  await expect(app.field).toHaveValue(ANTS.read.slice(0, 29));
  await expect(app.alert).toHaveCount(0);
});

test("the board follows the readout field as it is typed", async ({ app }) => {
  await app.open("#/game-of-ants");
  await app.field.pressSequentially("wk");
  await app.expectCell("A1", "white");
  await app.expectCell("B1", "black");
  await app.expectCell("C1", "not given");
  await expect(app.alert).toHaveCount(0);
});

test("right-click marks a cell, and applying the marks opens Solve", async ({ app }) => {
  await app.open(link(ANTS));
  await app.cell("A1").click({ button: "right" });
  await app.expectCell("A1", "white, marked");
  await app.press("Apply marks");
  await expect(app.button("Solve")).toHaveAttribute("aria-pressed", "true");
  await app.expectCell("A1", "black");
  await app.expectReadout(ANTS.read);
});

test("an ant tool moves its own ant, which faces as it did", async ({ app }) => {
  await app.open(link(ANTS));
  await app.press(/^Ant 1,/);
  await app.pick("C5");
  await app.expectCell("C5", "black, ant 1 facing east");
  await app.expectCell("A2", "black");
});

test("Add ants places the next ant, a click turns it, and a drag faces it", async ({ app }) => {
  await app.open(link({ ...ANTS, read: ANTS.read.slice(0, 29) }));
  await app.press("Add ants");
  await app.pick("A2", "A2", "D4");
  await app.cell("B2").dragTo(app.cell("C2"));
  await app.cell("D2").dragTo(app.cell("C2"));
  await app.expectReadout(ANTS.read);
});

test("Rotate, Ctrl+click and Shift+click turn an ant tool", async ({ app }) => {
  await app.open(link(ANTS));
  const tool = app.button(/^Ant 5,/);
  await tool.click({ modifiers: ["ControlOrMeta"] });
  await expect(tool).toHaveAccessibleName("Ant 5, facing east");
  await app.press("Rotate", /^Ant 5,/);
  await expect(tool).toHaveAccessibleName("Ant 5, facing south");
  await tool.click({ modifiers: ["Shift"] });
  await app.pick("B1");
  await app.expectCell("B1", "black, ant 5 facing east");
});

test("all the ants in a cell turn together", async ({ app }) => {
  await app.open(link(ANTS));
  await app.press(/^Ant 5,/);
  await app.pick("B2");
  await app.cell("B2").click({ modifiers: ["ControlOrMeta"] });
  await app.expectCell("B2", "black, ant 2 facing south, ant 5 facing east");
  await app.press("Rotate");
  await app.pick("B2");
  await app.expectCell("B2", "black, ant 2 facing west, ant 5 facing south");
  await app.cell("B2").click({ modifiers: ["Shift"] });
  await app.expectCell("B2", "black, ant 2 facing south, ant 5 facing east");
});

test("a whole readout is typed on the board, spaces and ants included", async ({ app }) => {
  await app.open("#/game-of-ants");
  await app.type(ANTS.read.toLowerCase());
  await app.expectReadout(ANTS.read);
  await app.keys("ControlOrMeta+Enter");
  await app.expectAnswer(ANTS.answer);
});

test("N opens no puzzle while one is being entered, and Undo leaves one", async ({ app }) => {
  await app.open(link({ ...ANTS, read: "wkw" }));
  await app.button("Share").press("n");
  await expect(app.field).toHaveValue("wkw");
  await app.follow(link(ANTS, { mode: "solve" }));
  await app.keys("n");
  await expect(app.field).toHaveValue("");
  await app.press("Undo");
  await app.expectReadout(ANTS.read);
});

test("an ant that was turned keeps its facing when its tool moves it", async ({ app }) => {
  await app.open(link(ANTS));
  await app.cell("A2").click({ modifiers: ["ControlOrMeta"] });
  await app.press(/^Ant 1,/);
  await app.pick("C5");
  await app.expectCell("C5", "black, ant 1 facing south");
  await app.press("Rotate back", /^Ant 5,/, /^Ant 5,/);
  await expect(app.button(/^Ant 5,/)).toHaveAccessibleName("Ant 5, facing south");
});

test("Reset keeps the marks that opened Solve", async ({ app }) => {
  await app.open(link(ANTS));
  await app.cell("A1").click({ button: "right" });
  await app.press("Apply marks");
  const onEntering = await app.labels();
  await app.pick("C3");
  await app.reload();
  await app.press("Reset");
  await app.expectBoard(onEntering);
});
