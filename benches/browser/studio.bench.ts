// Painting on the largest Color Grid, and opening what was painted.
import { expect, type Page, test } from "@playwright/test";
import { median } from "../../tests/browser/support/cases.js";
import { middle, open } from "../../tests/browser/support/studio.js";
import { scriptTimer } from "./script-time.js";

const ROUNDS = 7;
const MOVES_IN_A_DRAG = 60;
const STROKES = 200;
const LARGEST = 128;
const MOST_MILLISECONDS = 400;

const rules = (side: number) => `${side}x${side} R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings`;

async function openBoard(page: Page, side: number) {
  await open(page, { rules: rules(side), aspect: "1:1", mode: "solve" });
  await expect(page.locator("[data-rules]")).toHaveAttribute("data-rules", rules(side));
}

/** The milliseconds from following a link at home until the save is on the screen. */
async function openingTime(page: Page): Promise<number> {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.goto("#/");
    await page.reload();
    await page.waitForSelector("main");
    await page.waitForTimeout(1000);
    const measure = () =>
      new Promise<number>((resolve) => {
        const start = performance.now();
        const look = () => {
          // A timer that is set in a frame runs once that frame has been drawn.
          if (document.querySelector(".mistake"))
            setTimeout(() => resolve(performance.now() - start));
          else requestAnimationFrame(look);
        };
        location.hash = "#/color-grid";
        requestAnimationFrame(look);
      });
    times.push(await page.evaluate(measure));
  }
  return median(times);
}

test("a move of a drag costs about the same on any size of grid", async ({ page }) => {
  await openBoard(page, 16);
  const timed = await scriptTimer(page);
  const costs = [];
  for (const side of [16, LARGEST]) {
    await openBoard(page, side);
    const [moves, lifts] = [[], []] as number[][];
    for (let round = 0; round < ROUNDS; round++) {
      await page.mouse.move(...(await middle(page, side, 2 * round, 0)));
      await page.mouse.down();
      const end = await middle(page, side, 2 * round, side - 1);
      moves.push(
        (await timed(() => page.mouse.move(...end, { steps: MOVES_IN_A_DRAG }))) / MOVES_IN_A_DRAG,
      );
      lifts.push(await timed(() => page.mouse.up()));
    }
    costs.push(median(moves));
    console.log(
      `${side}×${side}: a move ${median(moves).toFixed(2)} ms, the lift ${median(lifts).toFixed(1)} ms`,
    );
  }
  expect(costs[1]).toBeLessThan(3 * costs[0]);
});

test("a save with 200 long strokes opens at once", async ({ page }) => {
  await openBoard(page, LARGEST);
  for (let stroke = 0; stroke < STROKES; stroke++) {
    await page.keyboard.press(`${1 + (stroke % 3)}`);
    await page.mouse.move(...(await middle(page, LARGEST, stroke % LARGEST, 0)));
    await page.mouse.down();
    await page.mouse.move(...(await middle(page, LARGEST, stroke % LARGEST, LARGEST - 1)));
    await page.mouse.up();
  }
  const time = await openingTime(page);
  console.log(`A save with ${STROKES} strokes across the grid: ${time.toFixed(0)} ms`);
  expect.soft(time).toBeLessThan(MOST_MILLISECONDS);

  // The first format has an edit for each cell of a stroke.
  const edits = await page.evaluate(() => {
    const [[key, text]] = Object.entries<string>(localStorage).filter(([key]) =>
      key.includes("color-grid:"),
    );
    const byCell = (_: string, letter: string, cells: string) =>
      cells
        .split(",")
        .map((cell) => `"paint ${letter}${cell}"`)
        .join();
    localStorage[key] = text.replace(/"paint (.)([\d,]+)"/g, byCell);
    return localStorage[key].match(/"paint /g).length;
  });
  expect(edits).toBe(STROKES * LARGEST);
  const older = await openingTime(page);
  console.log(`The same with an edit for each cell: ${older.toFixed(0)} ms`);
  expect.soft(older).toBeLessThan(MOST_MILLISECONDS);
});
