// Watching The Program on Color Grid.
import type { Page } from "@playwright/test";
import { link } from "./support/cases.js";
import { type Cellmate, expect, test } from "./support/cellmate.js";

const SMALL = "6x6 R:hv Y:hv B:hv rows columns blocks=2x3";
const PATIENT = { timeout: 120_000 };

const caption = (page: Page) => page.locator(".caption");
const tally = (page: Page, name: string) => page.locator(`.tally dt:text-is("${name}") + dd`);

async function watch(app: Cellmate, rules?: string) {
  await app.open(link({ slug: "color-grid" }, { rules }));
  await app.press("Watch The Program");
  await expect(caption(app.page)).toContainText("The start");
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a run is watched to its end, and scrubbed back", async ({ app, page }) => {
  await watch(app, SMALL);
  await app.press("Step forward");
  await expect(caption(page)).toContainText(/Weights: red 8 \(1 in 3\).*and it draws/);
  const first = await caption(page).innerText();
  await app.press(/^Speed/, /^Speed/, "Play");
  await expect(caption(page)).toContainText("All 36 cells are filled", PATIENT);
  await expect(tally(page, "Groups finished")).toHaveText("18");
  await expect(app.answer).toHaveAttribute("data-answer", /^[RYB ]{41}$/);

  await page.getByRole("slider", { name: "Step" }).fill("1");
  await expect(caption(page)).toHaveText(first);
  await expect(tally(page, "Cells filled")).toHaveText("1");
  await expect(app.answer).toHaveCount(0);
});

test("a newcomer starts at 8x16, where the plan finishes a grid", async ({ app, page }) => {
  await watch(app);
  await expect(page.locator("[data-rules]")).toHaveAttribute("data-rules", /^8x16 /);
  await app.press("Run the plan");
  await expect(caption(page)).toContainText("All 128 cells are filled", PATIENT);
  await expect(page.locator(".best li").first()).toContainText("128 cells");
});

test("on #2213 it says how far it got, and the fast solver finishes it", async ({ app, page }) => {
  await watch(app, "grid-2213");
  await app.press("Step forward");
  await expect(caption(page)).toContainText("Row 8, column 15");
  await page.getByLabel("Move limit", { exact: true }).fill("2000");
  await app.press(/^Speed/, /^Speed/, /^Speed/, "New attempt");
  await expect(caption(page)).toContainText(/Out of moves.* of 512 cells at best/, PATIENT);
  await expect(app.answer).toHaveCount(0);
  await app.press("Finish it");
  await expect(app.answer).toHaveAttribute("data-answer", /^[RYBP ]{527}$/, PATIENT);
});

test("a race shows the two side by side", async ({ app, page }) => {
  await watch(app, "grid-2213");
  await app.press("Race");
  await expect(page.locator(".casing canvas")).toHaveCount(2);
  await expect(page.getByText(/Fast solver: done in [\d,]+ ms/)).toBeVisible();
  await expect(tally(page, "Moves")).not.toHaveText("0");
});

test("a move limit is read as people type numbers, or else named", async ({ app, page }) => {
  await watch(app, "grid-2213");
  const limit = page.getByLabel("Move limit", { exact: true });
  await limit.fill("10 thousand");
  await expect(page.getByText("“10 thousand”, is not a whole number")).toBeVisible();
  await expect(app.button("New attempt")).toBeDisabled();
  await limit.clear();
  await limit.pressSequentially("10,000");
  await app.press(/^Speed/, /^Speed/, /^Speed/, "New attempt");
  await expect(caption(page)).toContainText(/Out of moves. In 10,0\d\d moves/, PATIENT);
});

test("it follows new rules, even where they change the paint", async ({ app, page }) => {
  await app.open(link({ slug: "color-grid" }, { rules: "grid-2213", mode: "solve" }));
  await page.locator("#board").click();
  await app.press("Watch The Program", "Try 8×16");
  await expect(page.locator("[data-rules]")).toHaveAttribute("data-rules", /^8x16 /);
  await app.press("Step forward");
  await expect(tally(page, "Moves")).toHaveText("1");
});
