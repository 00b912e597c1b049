import type { Page } from "@playwright/test";
import { expect, PHONE, test } from "./support/cellmate.js";
import {
  ALL_MET,
  download,
  ENDLESS,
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

const BANS = "R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings";

/** The pattern of colours on the canvas of a 6×6 grid. */
const painted = async (page: Page) => pattern(await inks(page, 6));

/** For each cell, the first cell that is like it. */
const pattern = (cells: string[]) => cells.map((cell) => cells.indexOf(cell));

test("the canvas shows each grid that is found, and is bare in Solve", async ({ page }) => {
  const expectPainted = async (before: string | null) => {
    await expect(page.locator("[data-answer]")).not.toHaveAttribute("data-answer", before ?? "");
    const grid = await shown(page, "answer");
    await expect.poll(() => painted(page)).toEqual(pattern(grid?.match(/\w/g) ?? []));
    return grid;
  };
  await page.goto("#/");
  await open(page, { rules: SMALL, aspect: "1:1", seed: "1", show: "answer" });
  const first = await expectPainted(null);
  await open(page, { rules: SMALL, aspect: "1:1", seed: "2", show: "answer" });
  const second = await expectPainted(first);
  await page.getByLabel("Seed").fill("3");
  await expectPainted(second);
  await press(page, "Solve");
  await expect.poll(() => painted(page)).toEqual(Array(36).fill(0));
});

test("a link fills a grid, and one seed gives one grid", async ({ page }) => {
  await open(page, { seed: "7", show: "answer" });
  const grid = await shown(page, "answer");
  expect(grid).toMatch(/^([RYBP]{32} ){15}[RYBP]{32}$/);
  expect(grid).not.toMatch(/RR|YY/);
  expect(await shown(page, "rules")).toBe(`16x32 ${BANS}`);
  expect(await shown(page, "readout")).toBe(grid?.replace(/\w/g, "."));
  await open(page, { seed: "8", show: "answer" });
  await expect(page.getByLabel("Seed")).toHaveValue("8");
  expect(await shown(page, "answer")).not.toBe(grid);
  await open(page, { rules: "grid-2213", seed: "7", show: "answer" });
  await expect(page.locator("[data-answer]")).toHaveAttribute("data-answer", grid ?? "");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("rules are edited, filled, shared and exported", async ({ app, page }) => {
  await open(page, {});
  await unfoldTexts(page);
  await page.getByLabel("Rules as text").fill("6x6 R Y B rows");
  await page.getByRole("checkbox", { name: "Red: Sideways" }).click();
  await press(page, "Add column");
  await page.getByLabel("Columns", { exact: true }).fill("12");
  await page.keyboard.press("Tab");
  await expect(page.getByLabel("Rules as text")).toHaveValue("6x12 R:h Y B rows columns");
  await page.locator("#board").focus();
  await page.keyboard.type("byb");
  await expect(page.locator("[data-answer]")).toHaveCount(0);
  await press(page, "New grid");
  const grid = await shown(page, "answer");
  expect(grid).toMatch(/^BYB/);

  await panel(page, "Export");
  expect((await download(page, "PNG")).subarray(1, 4).toString()).toBe("PNG");
  expect((await download(page, "SVG")).toString().match(/h1v3/g)).toHaveLength(72);
  await press(page, "Share");
  await expect.poll(() => app.clipboard()).toContain("#/color-grid?");
  const link = await app.clipboard();
  expect(new URLSearchParams(link.split("?")[1]).get("fill")).toBe(grid);
  await app.open(link);
  await app.expectAnswer(grid);
  await press(page, "Solve");
  await expect(page.getByText(ALL_MET)).toBeVisible();
});

test("a long search says that it is still looking, and stops", async ({ page }) => {
  await open(page, { rules: ENDLESS, show: "answer" });
  await expect(
    page.getByText(/Still looking after [1-9]\d* s, with .* clashes left/),
  ).toBeVisible();
  await press(page, "Stop");
  await expect(page.getByText("Still looking")).toHaveCount(0);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.getByLabel("Preset").selectOption("XO");
  await press(page, "New grid");
  await expect(page.locator("[data-answer]")).toHaveCount(1);
});

test("what has no grid is an alert that names the cause", async ({ page }) => {
  for (const [query, cause] of [
    [{ rules: "5x5 R Y rows" }, "do not divide"],
    [{ rules: `4x8 ${BANS}` }, "there's no way to"],
    [{ rules: "129x2 R Y" }, "limit"],
    [{ rules: `8x8 ${BANS}` }, "there's no way to"],
    [{ rules: "2x2 R:h Y", read: "RR .." }, "pins break a rule"],
    [{ read: ".".repeat(40_001) }, "40,000"],
    [{ rules: "<b>x</b>" }, "<b>x</b>"],
    [{ mode: "generated", level: "fiendish" }, "easy, medium or hard"],
  ] as const) {
    await open(page, { ...query, show: "answer" });
    await expect(page.getByRole("alert")).toContainText(cause, { timeout: 120_000 });
    await expect(page.locator("[data-answer]")).toHaveCount(0);
  }
});

test("paint shows its faults, is undone a drag at a time, and is finished", async ({ page }) => {
  await open(page, { rules: SMALL, aspect: "1:1", mode: "solve" });
  await page.mouse.move(...(await middle(page, 6, 0, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await middle(page, 6, 0, 2)));
  await page.mouse.up();
  await expect(page.getByText("Red touches red sideways")).toBeVisible();
  await expect(page.locator(".counts")).toContainText(/Row 1, column 3: red, breaks a rule.*3\/2/);
  await press(page, "Finish it");
  await expect(page.getByRole("alert")).toContainText("red touches red");
  await press(page, "Undo");
  await press(page, "Hint");
  await expect(page.getByText("no obvious next cell")).toBeVisible();
  await page.mouse.click(...(await middle(page, 6, 0, 1)));
  await press(page, "Finish it");
  await expect(page.getByText(ALL_MET)).toBeVisible();
  await page.reload();
  await expect(page.getByText(ALL_MET)).toBeVisible();
  expect(page.url()).toMatch(/fill=.R/);
});

test("a new grid outlives a reload, and Save holds it", async ({ page }) => {
  await open(page, { rules: SMALL });
  await page.locator("#board").press("r");
  await press(page, "New grid");
  const grid = await shown(page, "answer");
  await page.reload();
  await expect(page.locator("[data-answer]")).toHaveAttribute("data-answer", grid);
  await expect(page.locator("[data-mode]")).toHaveAttribute("data-mode", "read");
  await press(page, "Save");
  expect(await newGrid(page)).not.toBe(grid);
  await press(page, "Load save 1");
  await expect(page.locator("[data-answer]")).toHaveAttribute("data-answer", grid);
  expect(page.url()).toContain(`fill=${grid.replaceAll(" ", "+")}`);
});

test("the settings describe a puzzle that came by link", async ({ page }) => {
  await open(page, { mode: "generated", seed: "3", level: "hard" });
  await expect(page.getByLabel("Level")).toHaveValue("Hard");
});

test("a seed is read as people type numbers, or else named", async ({ app, page }) => {
  await open(page, { rules: SMALL, seed: "10000", show: "answer" });
  const grid = await shown(page, "answer");
  await page.getByLabel("Seed").fill("abc");
  await expect(page.getByText("The seed, “abc”, is not a whole number.")).toBeVisible();
  await expect(app.answer).toHaveCount(0);
  await page.getByLabel("Seed").clear();
  await page.getByLabel("Seed").pressSequentially("10,000");
  await app.expectAnswer(grid);
});

test("a seed that is typed key by key is one Undo, and Enter ends it", async ({ app, page }) => {
  await open(page, { rules: SMALL, seed: "9", show: "answer" });
  await shown(page, "answer");
  await newGrid(page);
  const seed = page.getByLabel("Seed");
  const before = await seed.inputValue();
  for (const digits of ["123", "45"]) {
    await seed.clear();
    for (const key of digits) {
      const last = await shown(page, "answer");
      await seed.press(key);
      await expect(app.answer).not.toHaveAttribute("data-answer", last);
    }
    await seed.press("Enter");
  }
  for (const earlier of ["123", before]) {
    await app.press("Undo");
    await expect(seed).toHaveValue(earlier);
  }
});

test("a seed that is left wrong is still named, over the grid from before it", async ({
  app,
  page,
}) => {
  await open(page, { rules: SMALL });
  await app.press("New grid");
  const before = await shown(page, "answer");
  const seed = page.getByLabel("Seed");
  await seed.fill("12");
  await expect(app.answer).not.toHaveAttribute("data-answer", before);
  await seed.press("x");
  await seed.blur();
  await expect(page.getByText("The seed, “12x”, is not a whole number.")).toBeVisible();
  await seed.clear();
  await app.expectAnswer(before);
});

test("the zoom buttons cover no part of the board", async ({ app, page }) => {
  await open(page, { rules: SMALL });
  await app.press("Zoom in");
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 720 });
    const board = await page.locator("#board").boundingBox();
    const zoom = await page.locator(".zoom").boundingBox();
    if (!board || !zoom) throw new Error("there is no board");
    const gap = Math.max(zoom.x - board.x - board.width, zoom.y - board.y - board.height);
    expect(gap, `at ${width} px`).toBeGreaterThanOrEqual(0);
  }
});

test("Undo takes back Finish it, and it stays taken back", async ({ app, page }) => {
  await open(page, { rules: SMALL, mode: "solve" });
  await press(page, "Finish it");
  await expect(page.getByText(ALL_MET)).toBeVisible();
  await press(page, "Undo");
  await press(page, "Hint");
  await expect(app.advice).toContainText("no obvious next cell");
  await expect(app.button("Stop")).toHaveCount(0);
});

type Paint = (row: number, column: number, color: string) => Promise<void>;

/** Paints whatever the hints say, until the puzzle is solved. */
async function followHints(page: Page, askForHint: () => Promise<void>, paint: Paint) {
  await open(page, { mode: "generated", seed: "5", level: "Hard" });
  const givens = await shown(page, "readout");
  for (const _ of givens.match(/\./g) ?? []) {
    await askForHint();
    await expect(page.locator(".advice")).toHaveText(/^Look /);
    await askForHint();
    const hint = await page.locator(".advice").innerText();
    const [, row, column, color] = hint.match(/So row (\d), column (\d) is (\w+)/) ?? [];
    await paint(Number(row) - 1, Number(column) - 1, color[0].toUpperCase() + color.slice(1));
  }
  await expect(page.getByText("Solved", { exact: true })).toBeVisible();
  expect(await shown(page, "readout")).toBe(givens);
}

test("a generated puzzle is solved by hints alone", async ({ app, page }) => {
  await followHints(
    page,
    () => app.press("Hint"),
    async (row, column, color) => {
      await app.press(color);
      await page.mouse.click(...(await middle(page, 6, row, column)));
    },
  );
});

test("a generated puzzle is solved by keys alone", async ({ app, page }) => {
  await followHints(
    page,
    () => app.button("Hint").press("Enter"),
    async (row, column, color) => {
      await page.locator("#board").press("Home");
      const moves = [
        Array(5).fill("ArrowUp"),
        Array(row).fill("ArrowDown"),
        Array(column).fill("ArrowRight"),
      ];
      await app.keys(...moves.flat(), color[0].toLowerCase());
    },
  );
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a generated puzzle is solved by touch alone", async ({ app, page }) => {
    await followHints(
      page,
      () => app.press("Hint"),
      async (row, column, color) => {
        await app.press(color);
        await page.locator("#board").scrollIntoViewIfNeeded();
        await page.touchscreen.tap(...(await middle(page, 6, row, column)));
      },
    );
  });
});

test("nothing claims success while the rules or the pins are mistyped", async ({ app, page }) => {
  for (const name of ["Rules as text", "Pins"]) {
    await app.open(`#/color-grid?${new URLSearchParams({ rules: SMALL, show: "answer" })}`);
    await unfoldTexts(page);
    const field = page.getByLabel(name, { exact: true });
    await expect(page.getByText(ALL_MET)).toBeVisible();
    await field.press("End");
    await field.press("!");
    await expect(page.getByText(ALL_MET)).toBeHidden();
    await expect(app.answer).toHaveCount(0);
    await field.press("Backspace");
    await expect(page.getByText(ALL_MET)).toBeVisible();
  }
});

test("a refused size claims no success, and goes when a preset is chosen", async ({
  app,
  page,
}) => {
  await app.open("#/color-grid?rules=16x16+R+Y+rows&show=answer");
  await expect(app.answer).toHaveCount(1);
  await page.getByLabel("Rows", { exact: true }).fill("500");
  await app.keys("Tab");
  await expect(page.getByText("“500”")).toBeVisible();
  await expect(app.answer).toHaveCount(0);
  await page.getByLabel("Preset").selectOption("Grid #2213");
  await expect(page.getByLabel("Rows", { exact: true })).toHaveValue("16");
  await expect(page.getByText("“500”")).toHaveCount(0);
});

test("the board takes a press and its lift in one task, as a script sends them", async ({
  app,
  page,
}) => {
  await open(page, { rules: SMALL, aspect: "1:1", mode: "solve" });
  const [clientX, clientY] = await middle(page, 6, 0, 0);
  await page.locator("#board").evaluate(
    (board, place) => {
      // A made-up pointer can't be captured.
      board.setPointerCapture = () => {};
      for (const type of ["pointerdown", "pointerup"]) {
        board.dispatchEvent(new PointerEvent(type, { pointerType: "mouse", ...place }));
      }
    },
    { clientX, clientY },
  );
  await app.press("Undo");
  await expect(app.button("Redo")).toBeEnabled();
});
