// The ways out of trouble: a file of all saves, and the page that a panic leaves.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { ANTS, link } from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";

const importer = (page: Page) => page.getByLabel("Import saves");

test.beforeEach(async ({ app }) => {
  await app.open(link(ANTS, { mode: "solve" }));
  await app.pick("C3");
});

test("exported saves open in an empty browser, with their undo history", async ({ app, page }) => {
  await app.follow("#/");
  const [file] = await Promise.all([page.waitForEvent("download"), app.press("Export saves")]);
  await page.evaluate(() => localStorage.clear());
  await app.open();
  await expect(app.recent).toHaveCount(0);
  await importer(page).setInputFiles(await file.path());
  await expect(app.notices).toContainText("Imported 1 new puzzle");
  await app.recent.getByText("Game of Ants").click();
  await app.expectCell("C3", "white");
  await app.press("Undo");
  await app.expectCell("C3", "black");
});

for (const [version, puzzles] of [
  [1, 8],
  [2, 21],
]) {
  test(`what format ${version} stored opens in place, and its export adds nothing`, async ({
    app,
    page,
  }) => {
    const file = `tests/saves/version-${version}.json`;
    const [, ...items]: [string, string][] = JSON.parse(readFileSync(file, "utf8"));
    await app.follow("#/");
    await page.evaluate((items) => {
      localStorage.clear();
      for (const [key, text] of items) localStorage.setItem(`cellmate:${key}`, text);
    }, items);
    await app.open();
    await expect(app.notices).toBeEmpty();
    await importer(page).setInputFiles(file);
    await expect(app.notices).toContainText("Imported no new puzzles");
    while (await app.button("Show more").count()) await app.press("Show more");
    await expect(app.recent).toHaveCount(puzzles);
  });
}

test("a bad file changes nothing", async ({ app, page }) => {
  await app.follow("#/");
  const before = await app.storage();
  await importer(page).setInputFiles("tests/cases/logs/1-plain.log");
  await expect(app.notices).toContainText("Nothing was imported");
  expect(await app.storage()).toEqual(before);
});

test("a panic shows a message and a way back to the work", async ({ app, page, faults }) => {
  await app.pick("E5");
  await page.evaluate(() => {
    Document.prototype.createElement = () => {
      throw new Error("The document is broken.");
    };
  });
  await app.press("Hint");
  await expect(page.getByRole("alertdialog")).toContainText("Cellmate has stopped");
  const wayBack = page.getByRole("link", { name: "Back to the start" });
  await expect(wayBack).toBeFocused();
  await wayBack.click();
  await app.recent.getByText("Game of Ants").click();
  await app.expectCell("C3", "white");
  await app.expectCell("E5", "white");
  expect(faults.splice(0).join()).toContain("panicked");
});
