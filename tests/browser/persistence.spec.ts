// The browser is asked to keep the saves once there are some. Firefox puts that to the player.
import type { Page } from "@playwright/test";
import { ANTS, link } from "./support/cases.js";
import { type Cellmate, expect, test } from "./support/cellmate.js";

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

async function makeTwoMoves(app: Cellmate) {
  await app.pick("A1");
  await app.expectCell("A1", "black");
  await app.pick("A1");
  await app.expectCell("A1", "white");
}

for (const manner of ["grants", "declines", "rejects"] as const) {
  test(`a browser that ${manner} is asked once a page load`, async ({ app, page }) => {
    await answerAs(page, manner);
    await app.open(link(ANTS));
    await makeTwoMoves(app);
    await expect(page.locator("html")).toHaveAttribute("data-calls", "persisted persist");
    await app.reload();
    await expect(page.locator("html")).not.toHaveAttribute("data-calls");
    await makeTwoMoves(app);
    await expect(page.locator("html")).toHaveAttribute("data-calls", "persisted persist");
  });
}

test("looking around and choosing a theme ask nothing, but typing a bomb does", async ({
  app,
  page,
}) => {
  await answerAs(page, "grants");
  await app.open();
  await app.follow(link(ANTS, { show: "answer" }));
  await app.expectAnswer(ANTS.answer);
  await app.follow("#/color-grid");
  await expect(page.getByText("All 88 groups")).toBeVisible();
  await app.follow("#/");
  await app.keys("Alt+w");
  await expect.poll(() => app.storage()).toEqual({ "cellmate:dark": "true" });
  await expect(page.locator("html")).not.toHaveAttribute("data-calls");
  await app.bombField.fill("AB1CD2");
  await expect(page.locator("html")).toHaveAttribute("data-calls", "persisted persist");
});

test("storage that is persistent already is not asked for", async ({ app, page }) => {
  await answerAs(page, "has granted");
  await app.open(link(ANTS));
  await makeTwoMoves(app);
  await expect(page.locator("html")).toHaveAttribute("data-calls", "persisted");
});

test("work is saved where there is no one to ask, as over plain http", async ({ app, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "storage"));
  await app.open(link(ANTS));
  await app.pick("A1");
  await app.reload();
  await app.expectCell("A1", "black");
});
