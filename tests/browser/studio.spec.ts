// Designing a Color Grid: the grid on show, its candidates and its colours.
import type { Page } from "@playwright/test";
import { expect, PHONE, test } from "./support/cellmate.js";
import {
  ENDLESS,
  found,
  inked,
  inks,
  middle,
  newGrid,
  open,
  panel,
  press,
  SMALL,
  shown,
  unfoldTexts,
} from "./support/studio.js";

const ROOMY = { rules: "8x8 R Y B P rows columns", aspect: "1:1" };
const CLASSIC = { R: "db402e", Y: "f4c430", B: "2f6fdb", P: "8c4fc9" };

const candidates = (page: Page) => page.getByRole("button", { name: /^Candidate / });

test("it opens on a filled Grid #2213, which is no answer until one is asked for", async ({
  app,
  page,
}) => {
  await app.open("#/color-grid");
  await found(page, "16x32");
  await expect(app.button("Design")).toHaveAttribute("aria-pressed", "true");
  await expect(candidates(page)).toHaveCount(1);
  await expect(app.answer).toHaveCount(0);
  expect(await app.storage()).toEqual({});
  for (const name of ["New grid", "Keep an area", "24 more", "Undo", "Save"]) {
    await expect(app.button(name)).toBeInViewport({ ratio: 0.99 });
  }
  expect(await newGrid(page)).toHaveLength(527);
  await expect(candidates(page)).toHaveCount(2);
});

test("a grid is designed in own colours, starred, and found after a reload", async ({
  app,
  page,
}) => {
  await open(page, ROOMY);
  await panel(page, "Look");
  await page.getByLabel("Red: colour").fill("#c4452d");
  await page.getByLabel("Yellow: hex").fill("E9C46A");
  await page.getByLabel("Name of colour R").pressSequentially("Brick");
  const colors = { ...CLASSIC, R: "c4452d", Y: "e9c46a" };
  const grid = await newGrid(page);
  await expect.poll(() => inks(page, 8)).toEqual(inked(grid, colors));

  await expect(page.getByLabel("Candidates shown")).toBeHidden();
  await press(page, "Star candidate 1");
  await press(page, "24 more");
  await expect(candidates(page)).toHaveCount(26);
  await app.expectAnswer(grid);
  await press(page, "Candidate 1");
  await expect(app.answer).not.toHaveAttribute("data-answer", grid);

  await app.reload();
  await page.getByLabel("Candidates shown").selectOption("Starred");
  await candidates(page).click();
  await app.expectAnswer(grid);
  await expect.poll(() => inks(page, 8)).toEqual(inked(grid, colors));
  await expect(page.getByRole("checkbox", { name: "Brick: Sideways" })).toBeVisible();
  await expect(page.getByRole("checkbox", { name: "Colour Y: Sideways" })).toBeVisible();
});

test("Undo steps back through the grids, which outlive another page", async ({ app, page }) => {
  await open(page, ROOMY);
  const [first, second] = [await newGrid(page), await newGrid(page)];
  await app.follow("#/");
  await expect(app.recent.locator("path[d^=M]")).toHaveCount(4);
  await app.go("Color Grid");
  await app.expectAnswer(second);
  await press(page, "Undo");
  await app.expectAnswer(first);
});

test("another tab sees a star, and the arrows move along the candidates", async ({ app, page }) => {
  await open(page, ROOMY);
  await found(page, "8x8");
  await newGrid(page);
  const other = await app.newTab("#/color-grid");
  await candidates(page).first().focus();
  await app.keys("ArrowRight", "Tab", "Enter");
  await expect(other.button("Star candidate 2")).toHaveAttribute("aria-pressed", "true");
});

test("a tap inspects, and an area that is dragged over is kept", async ({ app, page }) => {
  await open(page, ROOMY);
  const grid = await newGrid(page);
  await page.mouse.click(...(await middle(page, 8, 2, 2)));
  await expect(page.locator(".counts")).toContainText("Row 3, column 3");
  await app.expectAnswer(grid);
  await app.expectReadout(grid.replace(/\w/g, "."));

  await press(page, "Keep an area");
  await page.mouse.move(...(await middle(page, 8, 2, 7)));
  await page.mouse.down();
  await page.mouse.move(...(await middle(page, 8, 0, 0)));
  await page.mouse.up();
  await app.expectReadout(grid.slice(0, 27) + grid.slice(27).replace(/\w/g, "."));
  const again = await newGrid(page);
  expect(again.slice(0, 27)).toBe(grid.slice(0, 27));
  expect(again).not.toBe(grid);
});

test("a colour that can't be read is named, and a name stays text", async ({ app, page }) => {
  await open(page, { ...ROOMY, colors: "c4452d,nope", show: "answer" });
  await expect(app.alert).toContainText("“nope”");
  await expect(app.answer).toHaveCount(0);

  await open(page, { ...ROOMY, names: "<img src=x>" });
  await expect(page.getByText("<img src=x>", { exact: true })).toBeVisible();
  await expect(page.locator("main img")).toHaveCount(0);
  await panel(page, "Look");
  await page.getByLabel("Yellow: hex").fill("");
  await page.getByLabel("Yellow: hex").pressSequentially("123zzz");
  await app.keys("Tab");
  await expect(page.getByText("“123zzz”")).toBeVisible();
  await expect(page.getByLabel("Yellow: colour")).toHaveValue("#f4c430");
});

test("quotas are edited on a block", async ({ app, page }) => {
  await open(page, { rules: "4x4 R Y blocks=2x2", aspect: "1:1" });
  await press(page, "2×2 block");
  await page.mouse.click(...(await middle(page, 4, 0, 3)));
  await press(page, "More Red");
  await expect(page.getByRole("region", { name: "Colours in this block" })).toContainText(
    /Block 2.*1 cell too many/,
  );
  await page.getByLabel("Yellow in this block").fill("1");
  await expect(page.locator("[data-rules]")).toHaveAttribute("data-rules", /:2,2\/3,1\/2,2\/2,2$/);
  await app.press("Close this block");
  const [top, below] = (await newGrid(page)).split(" ");
  expect((top.slice(2) + below.slice(2)).match(/R/g)).toHaveLength(3);
});

test("a player's rules are played as a puzzle, and are still there to design", async ({
  app,
  page,
}) => {
  const rules = "4x6 R:h Y:h B rows";
  await open(page, { rules });
  await press(page, "Play as a puzzle");
  await expect(page.getByRole("combobox", { name: "Grid" })).toHaveValue("Your own");
  await app.stepToTheEnd();
  await press(page, "Next");
  await expect(page.locator("[data-solved]")).toHaveCount(0);
  expect(await shown(page, "rules")).toBe(rules);
  await press(page, "Design");
  await unfoldTexts(page);
  await expect(page.getByLabel("Rules as text")).toHaveValue(rules);
});

test("rules typed key by key into an error give the error alone", async ({ app, page }) => {
  await open(page, { rules: SMALL });
  await found(page, "6x6");
  await unfoldTexts(page);
  await page.getByLabel("Rules as text").clear();
  await page
    .getByLabel("Rules as text")
    .pressSequentially("12x12 R Y rows blocks=5x5", { delay: 20 });
  await panel(page, "Look");
  await press(page, "New grid");
  await expect(app.alert).toContainText("do not tile");
  await expect(page.locator(".good")).toHaveCount(0);
  await expect(app.answer).toHaveCount(0);
  expect(await shown(page, "rules")).toBe(SMALL);
  await expect(candidates(page)).toHaveCount(1);
});

test("a refused size gives way to the true one when a ban is ticked", async ({ app, page }) => {
  await open(page, { rules: "12x12 R Y rows blocks=4x4" });
  await page.getByLabel("Rows", { exact: true }).fill("200");
  await app.keys("Tab");
  await expect(page.getByText("over the limit of 128")).toBeVisible();
  await page.getByRole("checkbox", { name: "Red: Sideways" }).click();
  await expect(page.getByLabel("Rows", { exact: true })).toHaveValue("12");
});

test("a colour added to XO and removed, or a palette in mid-search, changes nothing else", async ({
  app,
  page,
}) => {
  await open(page, { rules: "xo" });
  const rules = await shown(page, "rules");
  await app.press("Add a colour", "Remove Green");
  expect(await shown(page, "rules")).toBe(rules);

  await open(page, { rules: ENDLESS, show: "answer" });
  await expect(page.getByText(/Still looking after [2-9] s/)).toBeVisible();
  await panel(page, "Look");
  await page.getByLabel("Palette").selectOption("earth");
  await expect(page.locator(".status")).toHaveText(/Still looking after ([2-9]|\d\d) s/);
});

test("rules that a link got wrong are unfolded, to be put right", async ({ page }) => {
  await open(page, { rules: "oops" });
  await page.getByLabel("Rules as text").fill(SMALL);
  await found(page, "6x6");
});

test("a generated puzzle has the same panels, and a daily one opens none", async ({
  app,
  page,
}) => {
  await open(page, { mode: "generated", seed: "1" });
  await expect(page.getByRole("tab")).toHaveText(["Puzzle", "Look", "Export"]);
  for (const name of ["New puzzle", "Share", "Save"]) {
    await expect(app.button(name)).toBeInViewport({ ratio: 0.99 });
  }
  await open(page, { day: "2027-01-04" });
  await expect(page.getByRole("tab")).toHaveText(["Look", "Export"]);
  await expect(page.getByRole("tabpanel")).toHaveCount(0);
  await panel(page, "Look");
  await expect(page.getByLabel("Palette")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the board stays in view while its look is edited, or a candidate is picked", async ({
    app,
    page,
  }) => {
    await app.open("#/color-grid");
    await expect(page.getByRole("tab", { name: "Look" })).toBeInViewport({ ratio: 0.99 });
    await panel(page, "Look");
    for (const name of ["Cells 4:1", "Cells 1:4", "Candidate 1"]) {
      await app.press(name);
      await expect(page.locator("#board"), name).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("two taps keep an area", async ({ app, page }) => {
    await open(page, ROOMY);
    await app.press("New grid");
    const grid = await shown(page, "answer");
    await app.press("Keep an area");
    await page.touchscreen.tap(...(await middle(page, 8, 0, 0)));
    await page.touchscreen.tap(...(await middle(page, 8, 0, 7)));
    await app.expectReadout(grid.slice(0, 8) + grid.slice(8).replace(/\w/g, "."));
  });
});

test("a look comes back with its candidate", async ({ app, page }) => {
  await app.open("#/color-grid");
  await found(page, "16x32");
  await page.getByLabel("Preset").selectOption("First grid");
  await expect(app.button("Candidate 2")).toBeVisible();
  await panel(page, "Look");
  const name = page.getByLabel("Name of colour R");
  await name.fill("Brick");
  await app.press("Cells 1:1", "Candidate 2");
  await expect(name).toHaveValue("");
  await app.reload();
  await app.press("Candidate 1");
  await panel(page, "Look");
  await expect(name).toHaveValue("Brick");
  await expect(app.button("Cells 1:1")).toHaveAttribute("aria-pressed", "true");
});

test("a colour keeps its cells and pins under a new letter", async ({ app, page }) => {
  await open(page, { rules: "2x2 R:hv Y:hv", read: "R. ..", show: "answer" });
  await app.expectAnswer("RY YR");
  await unfoldTexts(page);
  await page.getByLabel("Rules as text").fill("2x2 K:hv Y:hv");
  await app.expectAnswer("KY YK");
  await expect(app.readout).toHaveAttribute("data-readout", "K. ..");
  await app.press("New grid");
  await expect(page.getByText("Your pins leave only this grid")).toBeVisible();
});
