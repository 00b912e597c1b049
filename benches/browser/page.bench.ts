// Both times are taken inside the page, so that Playwright's own delays are left out.
import { test } from "@playwright/test";
import { CASES, link, median } from "../../tests/browser/support/cases.js";
import { Cellmate } from "../../tests/browser/support/cellmate.js";
import { growthPerVisit } from "../../tests/browser/support/memory.js";
import { defineAppearance } from "./appearance.js";

const ANSWERS = 41;
const LOADS = 9;

function report(what: string, times: number[]) {
  const [middle, worst] = [median(times), Math.max(...times)].map((time) => time.toFixed(1));
  console.log(`${what}: median ${middle} ms, worst ${worst} ms, of ${times.length}`);
}

for (const cases of CASES) {
  const { slug } = cases[0];

  test(`${slug}: from the click to the answer`, async ({ page }) => {
    await page.addInitScript(defineAppearance);
    const app = new Cellmate(page);
    await app.open();
    const times = [];
    for (const recorded of cases.slice(0, ANSWERS)) {
      await app.follow(link(recorded));
      await page.evaluate(() => {
        let clicked = 0;
        const note = () => {
          clicked = performance.now();
        };
        addEventListener("click", note, { capture: true, once: true });
        globalThis.measured = appearance("[data-answer]").then((shown) => shown - clicked);
      });
      await app.press("Show solution");
      times.push(await page.evaluate(() => measured));
    }
    report(`${slug}, Show solution to answer`, times);
  });

  test(`${slug}: from a cold load to a board`, async ({ browser }) => {
    const times = [];
    for (let load = 0; load < LOADS; load++) {
      // Each new page has a context of its own, with nothing cached.
      const page = await browser.newPage();
      await page.addInitScript(defineAppearance);
      await page.goto(`#/${slug}`);
      times.push(await page.evaluate(() => measured));
      await page.close();
    }
    report(`${slug}, cold load to board`, times);
  });
}

test("the memory that a visit leaves behind", async ({ page }) => {
  await new Cellmate(page).open();
  const bytes = await growthPerVisit(page, 600);
  console.log(`Wasm memory grows by ${bytes.toFixed(0)} bytes a visit`);
});
