// How long the page's own code takes over the mouse's events.
import type { Page } from "@playwright/test";

const EVENTS = ["pointer", "mouse"]
  .flatMap((device) => ["over", "out", "move", "down", "up"].map((deed) => device + deed))
  .concat("click");

declare global {
  var scriptTime: number;
}

/**
 * An event passes the window first and last. Between the two lie the page's handlers, and the
 * updates that they queue, since the browser runs those after each handler.
 */
function timeEvents(events: string[]) {
  globalThis.scriptTime = 0;
  let start = 0;
  const begin = () => {
    start = performance.now();
  };
  const end = () => {
    globalThis.scriptTime += performance.now() - start;
  };
  for (const event of events) {
    addEventListener(event, begin, { capture: true });
    addEventListener(event, end);
  }
}

/** Gives a function that tells the milliseconds of script that an action on the open page takes. */
export async function scriptTimer(page: Page) {
  await page.evaluate(timeEvents, EVENTS);
  return async (action: () => Promise<void>): Promise<number> => {
    const before = await page.evaluate(() => scriptTime);
    await action();
    return (await page.evaluate(() => scriptTime)) - before;
  };
}
