// The frames that each example's solution drops, with the processor slowed four times.
import { test } from "@playwright/test";
import { EXAMPLES } from "../../tests/browser/support/cases.js";
import { Cellmate } from "../../tests/browser/support/cellmate.js";

const FRAME = 1000 / 60;

/** When each frame began, until the film is over. */
function timeFrames(): Promise<number[]> {
  const times: number[] = [];
  return new Promise((done) => {
    const note = (time: number) => {
      times.push(time);
      if (document.querySelector(".film.moving")) requestAnimationFrame(note);
      else done(times);
    };
    requestAnimationFrame(note);
  });
}

for (const slug of [...EXAMPLES.map(({ slug }) => slug), "color-grid"]) {
  test(`${slug}: the frames that its solution drops`, async ({ page }) => {
    await new Cellmate(page).open(`#/${slug}?watch=solution`);
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const times = await page.evaluate(timeFrames);
    const length = times[times.length - 1] - times[0];
    const due = Math.round(length / FRAME);
    const dropped = due - (times.length - 1);
    const share = ((100 * dropped) / due).toFixed(1);
    console.log(
      `${slug}: ${dropped} of ${due} frames, ${share}%, in ${(length / 1000).toFixed(0)} s`,
    );
  });
}
