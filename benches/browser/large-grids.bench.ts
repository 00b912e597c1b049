// The room and the time that browsing the largest grids takes.
import { expect, type Page, test } from "@playwright/test";
import { median } from "../../tests/browser/support/cases.js";
import { Cellmate } from "../../tests/browser/support/cellmate.js";
import { open } from "../../tests/browser/support/studio.js";
import { scriptTimer } from "./script-time.js";

const RULES = "128x128 R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings";
const NEW_GRIDS = 60;
const MOST_KILOBYTES = 500;
const PICKS = 150;
/** So many picks at each end are compared. */
const COMPARED = 15;
const LIMIT = 2.5;

/** In thousands of characters, which is what browsers count against their limit. */
async function kilobytes(app: Cellmate): Promise<number> {
  return (
    Object.entries(await app.storage())
      .flat()
      .join("").length / 1000
  );
}

const answer = (page: Page) => page.locator("[data-answer]").getAttribute("data-answer");

async function makeGrids(app: Cellmate, count: number) {
  for (let made = 0; made < count; made++) {
    const last = await answer(app.page);
    await app.press("New grid");
    await expect.poll(async () => (await answer(app.page)) !== last).toBe(true);
  }
}

test("sixty new grids", async ({ page }) => {
  const app = new Cellmate(page);
  await open(page, { rules: RULES, seed: "1", show: "answer" });
  await makeGrids(app, NEW_GRIDS);
  const room = await kilobytes(app);
  console.log(`${NEW_GRIDS} new grids at 128×128: ${room.toFixed(0)} kB`);
  expect(room).toBeLessThan(MOST_KILOBYTES);
});

test("the 150th pick costs what the first did", async ({ page }) => {
  const app = new Cellmate(page);
  await open(page, { rules: RULES, seed: "1", show: "answer" });
  await app.press("24 more");
  await expect(app.button(/^Candidate /)).toHaveCount(25, { timeout: 60_000 });
  const timed = await scriptTimer(page);
  const times = [];
  for (let pick = 0; pick < PICKS; pick++) {
    const candidate = app.button(`Candidate ${1 + (pick % 24)}`);
    times.push(await timed(() => candidate.click()));
  }
  const [first, last] = [times.slice(0, COMPARED), times.slice(-COMPARED)].map(median);
  const room = await kilobytes(app);
  console.log(
    `A pick at 128×128: ${first.toFixed(1)} ms at first, ${last.toFixed(1)} ms by the ${PICKS}th, with ${room.toFixed(0)} kB stored`,
  );
  expect(last / first).toBeLessThan(LIMIT);
});
