// Sound comes back after the browser has stopped it.
import type { Page } from "@playwright/test";
import { ANTS, link } from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";

declare global {
  /** The page's own context. */
  var audio: AudioContext;
  /** The context's state as each tone was made. */
  var tones: string[];
  /** While this is set, it answers in place of `resume`. */
  var interruption: (() => Promise<void>) | undefined;
}

const tonesOf = (page: Page) => page.evaluate(() => tones);

test.beforeEach(async ({ app, page }) => {
  await page.addInitScript(() => {
    globalThis.tones = [];
    globalThis.interruption = undefined;
    globalThis.AudioContext = class extends AudioContext {
      constructor() {
        super();
        globalThis.audio = this;
      }
      get state() {
        return interruption ? "interrupted" : super.state;
      }
      async resume() {
        await interruption?.();
        await super.resume();
      }
      createOscillator() {
        tones.push(this.state);
        return super.createOscillator();
      }
    };
  });
  await app.open(link(ANTS));
  await app.pick("A1");
  await expect.poll(() => tonesOf(page)).toHaveLength(1);
  await page.evaluate(async () => {
    await audio.suspend();
    tones.length = 0;
  });
});

test("a move sounds after the audio was suspended", async ({ app, page }) => {
  await app.pick("A1");
  await expect.poll(() => tonesOf(page)).toEqual(["running"]);
});

test("an interruption that refuses sound is no error, and sound follows it", async ({
  app,
  page,
}) => {
  await page.evaluate(() => {
    interruption = () => Promise.reject(new DOMException("In a call.", "InvalidStateError"));
  });
  await app.pick("A1", "A1");
  await page.evaluate(() => {
    interruption = undefined;
  });
  await app.pick("A1");
  await expect.poll(() => tonesOf(page)).toEqual(["running"]);
});

test("the moves made during an interruption do not all sound at its end", async ({ app, page }) => {
  await page.evaluate(() => {
    const ended = new Promise<void>((end) => addEventListener("hangup", () => end()));
    interruption = () => ended;
  });
  await app.pick("A1", "A1", "A1");
  await page.evaluate(() => {
    interruption = undefined;
    dispatchEvent(new Event("hangup"));
  });
  await expect.poll(() => tonesOf(page)).toEqual(["running"]);
});

test("a film's beats sound, until it is muted", async ({ app, page }) => {
  await app.stopTheClock();
  await app.press("Show solution", "Watch how");
  await page.clock.runFor(4_000);
  await expect.poll(() => tonesOf(page)).not.toEqual([]);
  await app.press("Sound");
  const heard = await tonesOf(page);
  await page.clock.runFor(10_000);
  expect(await tonesOf(page)).toEqual(heard);
});
