// The script time of a click and of a pointer move on each board.
import { type Page, test } from "@playwright/test";
import { EXAMPLES, link, median } from "../../tests/browser/support/cases.js";
import { Cellmate } from "../../tests/browser/support/cellmate.js";
import { scriptTimer } from "./script-time.js";

const ROUNDS = 7;
const INPUTS_IN_A_ROUND = 20;

type Point = [number, number];

/** Points on a diagonal through the middle of the board, each in another cell than the last. */
async function points(page: Page): Promise<Point[]> {
  const cells = await page.getByRole("gridcell", { name: /^([A-H]\d|Row)/ }).all();
  const areas = cells.length > 0 ? cells : [page.locator("#board")];
  const boxes = await Promise.all(areas.map((area) => area.boundingBox()));
  return Array.from({ length: INPUTS_IN_A_ROUND }, (_, index) => {
    const box = boxes[(index * 7) % boxes.length];
    if (!box) throw new Error("The board is not on the page.");
    const share = boxes.length > 1 ? 0.5 : 0.2 + (0.6 * index) / INPUTS_IN_A_ROUND;
    return [box.x + box.width * share, box.y + box.height * share];
  });
}

/** The clock is too coarse for one input, so each round gives the mean of several. */
async function measure(page: Page, input: (point: Point) => Promise<number>): Promise<string> {
  const targets = await points(page);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    let total = 0;
    for (const point of targets) total += await input(point);
    rounds.push(total / targets.length);
  }
  return `${median(rounds).toFixed(2)} ms`;
}

const BOARDS = [
  ...EXAMPLES.map((example) => [example.slug, link(example, { mode: "solve" })]),
  ["color-grid", link({ slug: "color-grid" }, { mode: "solve" })],
];

for (const [slug, address] of BOARDS) {
  test(`${slug}: the script time of a click and of a pointer move`, async ({ page }) => {
    await new Cellmate(page).open(address);
    const timed = await scriptTimer(page);
    const move = await measure(page, (point) => timed(() => page.mouse.move(...point)));
    const click = await measure(page, async (point) => {
      await page.mouse.move(...point);
      return timed(async () => {
        await page.mouse.down();
        await page.mouse.up();
      });
    });
    console.log(`${slug}: a click ${click}, a pointer move ${move}`);
  });
}
