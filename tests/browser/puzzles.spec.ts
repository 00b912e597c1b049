// The list of puzzles, and the modules whose answers follow the bomb.
import { readFileSync } from "node:fs";
import { EXAMPLES, link } from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";
import { pick } from "./support/logs.js";

const log = (name: string) =>
  readFileSync(new URL(`../cases/logs/${name}.log`, import.meta.url), "utf8");

test("the tests know every puzzle that the page lists", async ({ app, page }) => {
  await app.open();
  const links = await page
    .locator(".tile")
    .evaluateAll((tiles) => tiles.map((tile) => tile.getAttribute("href")));
  const known = [...EXAMPLES.map(({ slug }) => slug), "color-grid"];
  expect(links.toSorted()).toEqual(known.map((slug) => `#/${slug}`).toSorted());
});

test("Langton's Ant asks for its edgework, and follows the solves", async ({ app, page }) => {
  await app.open();
  await app.keys("7");
  await app.expectReadout("");
  await expect(page.getByLabel("Serial number")).toBeFocused();
  await app.type("VF2SD4");
  for (const value of ["0", "0", "*BOB *MSA *SND TRN", "[RCA, RJ]", "11"]) {
    await app.type(value);
    await app.keys("Tab");
  }
  await app.press("One more solved module", "Show solution");
  await app.expectAnswer("..... .MM.. MPPM. PRPM. R....");
  await expect(app.answer).toContainText("right until the next solve");
  await app.press("Solved");
  await app.reload();
  await app.expectAnswer("..... .MM.. MPPM. PRPM. R....");
  await app.press("Solved", "One more solved module");
  await expect(app.answer).toHaveAttribute("data-answer", /L/);
});

test("Game of Life Cruel follows a strike and half time", async ({ app, page }) => {
  const read = "kkkkkk k...kk kkkkkk kkkkkk kkkkkk kkkkkk kkkkkk kkkkkk B2=R C2=O D2=G";
  const bomb = "1B 1H // AB1CD2 strikes=0 solved=0 minutes=25 left=20:00";
  await app.open(link({ slug: "game-of-life-cruel", read, bomb }, { show: "answer" }));
  await expect(app.answer).toContainText("the next strike or half time (12:30)");
  await app.press("One more strike");
  await expect(app.answer).not.toHaveAttribute("data-answer", /w/);
  await page.getByLabel("Time left").fill("12:29");
  await expect(app.answer).toHaveAttribute("data-answer", /^kkwkkk kkwkkk kkwkkk/);
});

test("a log without the solved count shows its answer, and its link asks", async ({
  app,
  page,
}) => {
  await app.open("#/log");
  await pick(page, log("langtons-ant"));
  const first = page.locator(".module").first();
  await expect(first).toContainText("solved count and module count. That isn't in the log.");
  await first.locator("summary").click();
  await expect(first.locator("details code")).toHaveText("LLRR. YCFYR LCLFR RYFNR .RRRR");
  await first.locator("a[data-module]").click();
  await app.press("Show solution");
  await expect(app.alert).toContainText("solved count");
});

test("a puzzle that a strike replaced opens from The Rule's log", async ({ app, page }) => {
  await app.open("#/log");
  await pick(page, log("the-rule"));
  await expect(page.locator("a[data-module]")).toHaveCount(6);
  await page.getByRole("link", { name: "Open that puzzle" }).first().click();
  await app.expectReadout("6 wkwwwwkk");
});
