// The script time of a click and of a pointer move on each board, and of a click late in a long game.
import { type Page, test } from "@playwright/test";
import { EXAMPLES, link, median } from "../../tests/browser/support/cases.js";
import { Cellmate } from "../../tests/browser/support/cellmate.js";
import { scriptTimer } from "./script-time.js";

const ROUNDS = 7;
const INPUTS_IN_A_ROUND = 20;
const LONG_GAME = 1000;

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

/** Runs in the page, since so many real clicks take long. A made-up pointer can't be captured. */
async function clickOften([targets, clicks]: readonly [Point[], number]) {
  const { setPointerCapture } = Element.prototype;
  Element.prototype.setPointerCapture = () => {};
  for (let click = 0; click < clicks; click++) {
    const [clientX, clientY] = targets[(3 * click + Math.floor(click / 20)) % targets.length];
    const mouse = { bubbles: true, pointerType: "mouse", isPrimary: true, clientX, clientY };
    for (const type of ["pointerdown", "pointerup"]) {
      document.elementFromPoint(clientX, clientY)?.dispatchEvent(new PointerEvent(type, mouse));
    }
    await new Promise((done) => setTimeout(done));
  }
  Element.prototype.setPointerCapture = setPointerCapture;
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
    const clickAt = async (point: Point) => {
      await page.mouse.move(...point);
      return timed(async () => {
        await page.mouse.down();
        await page.mouse.up();
      });
    };
    const click = await measure(page, clickAt);
    await page.evaluate(clickOften, [await points(page), LONG_GAME] as const);
    const late = await measure(page, clickAt);
    console.log(
      `${slug}: a click ${click}, ${late} after ${LONG_GAME} more, a pointer move ${move}`,
    );
  });
}
