// The browser is asked to keep the saves at a calm moment, since Firefox puts that to the player.
import type { Page } from "@playwright/test";
import { ANTS, link } from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";

type Manner = "grants" | "declines" | "has granted" | "rejects";

/** Stands in for the browser's answers, and lists the page's calls in `data-calls`. */
function answerAs(page: Page, manner: Manner) {
  return page.addInitScript((manner) => {
    if (!("StorageManager" in globalThis)) return;
    const calls: string[] = [];
    const note = (call: string) => {
      calls.push(call);
      document.documentElement.dataset.calls = calls.join(" ");
    };
    StorageManager.prototype.persisted = async () => {
      note("persisted");
      return manner === "has granted";
    };
    StorageManager.prototype.persist = async () => {
      note("persist");
      if (manner === "rejects") throw new TypeError("Storage is switched off.");
      return manner === "grants";
    };
  }, manner);
}

test.beforeEach(({ page }) => page.clock.install());

for (const manner of ["grants", "declines", "rejects", "has granted"] as const) {
  test(`a browser that ${manner} is asked once, when the bomb is over`, async ({ app, page }) => {
    const html = page.locator("html");
    await answerAs(page, manner);
    await app.open(link(ANTS));
    await app.pick("A1");
    await app.follow("#/");
    await page.clock.fastForward("05:00");
    await expect(html).not.toHaveAttribute("data-calls");
    const calls = manner === "has granted" ? "persisted" : "persisted persist";
    for (const _ of ["asks", "asks no more"]) {
      await page.clock.fastForward("06:00");
      await expect(html).toHaveAttribute("data-calls", calls);
    }
  });
}

test("looking around and choosing a theme ask nothing, but an export does", async ({
  app,
  page,
}) => {
  await answerAs(page, "grants");
  await app.open(link(ANTS, { show: "answer" }));
  await app.expectAnswer(ANTS.answer);
  await app.follow("#/");
  await app.keys("Alt+w");
  await expect.poll(() => app.storage()).toEqual({ "cellmate:dark": "true" });
  await page.clock.fastForward("20:00");
  await expect(page.locator("html")).not.toHaveAttribute("data-calls");
  await app.press("Export saves");
  await expect(page.locator("html")).toHaveAttribute("data-calls", "persisted persist");
});

test("saves are exported where there is no one to ask, as over plain http", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "storage"));
  await app.open(link(ANTS));
  await app.pick("A1");
  await app.follow("#/");
  await Promise.all([page.waitForEvent("download"), app.press("Export saves")]);
  await expect(app.recent).toHaveCount(1);
});
