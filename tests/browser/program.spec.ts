// Watching The Program on Color Grid.
import type { Page } from "@playwright/test";
import { link } from "./support/cases.js";
import { type Cellmate, expect, test } from "./support/cellmate.js";
import { ENDLESS, found, SMALL, shown } from "./support/studio.js";

const PATIENT = { timeout: 120_000 };

const caption = (page: Page) => page.locator(".caption");
const tally = (page: Page, name: string) => page.locator(`.tally dt:text-is("${name}") + dd`);

async function watch(app: Cellmate, rules?: string) {
  await app.open(link({ slug: "color-grid" }, { rules }));
  await app.press("The Program");
  await expect(caption(app.page)).toContainText("The start");
}

const unfold = (page: Page) => page.locator(".story summary").click();

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a run is watched to its end, and scrubbed back", async ({ app, page }) => {
  await watch(app, SMALL);
  await app.press("Step forward");
  await expect(caption(page)).toContainText(/Weights: red 8 \(1 in 3\).*It picks/);
  const first = await caption(page).innerText();
  await app.press(/^Speed/, /^Speed/, "Play");
  await expect(caption(page)).toContainText("All 36 cells are filled", PATIENT);
  await expect(tally(page, "Groups finished")).toHaveText("18");
  await expect(page.locator(".tally dd")).toHaveText(Array(7).fill(/\d/));
  await expect(page.locator(".track")).toHaveText(`Move ${await tally(page, "Moves").innerText()}`);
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

test("a look at the other tabs leaves a newcomer one, who can go back to 16x32", async ({
  app,
  page,
}) => {
  await app.open("#/color-grid");
  await found(page, "16x32");
  await app.press("Solve", "Generated", "The Program");
  await expect(page.locator("[data-rules]")).toHaveAttribute("data-rules", /^8x16 /);
  await expect(page.locator(".notice")).toHaveCount(0);
  await app.button("Try 16×32").dblclick();
  await expect(page.locator("[data-rules]")).toHaveAttribute("data-rules", /^16x32 /);
});

for (const button of ["24 more", "Star candidate 1"]) {
  test(`after ${button} the rules stay, and 8x16 is offered`, async ({ app, page }) => {
    await app.open("#/color-grid");
    await found(page, "16x32");
    await app.press(button, "The Program");
    await expect(app.button("Try 8×16")).toBeVisible();
    await expect(page.locator("[data-rules]")).toHaveAttribute("data-rules", /^16x32 /);
  });
}

test("on #2213 it says how far it got, and the fast solver finishes it", async ({ app, page }) => {
  await watch(app, "grid-2213");
  await app.press("Step forward");
  await expect(caption(page)).toContainText("Row 8, column 15");
  await unfold(page);
  await page.getByLabel("Move limit", { exact: true }).fill("2000");
  await app.press(/^Speed/, /^Speed/, /^Speed/, "New attempt");
  await expect(caption(page)).toContainText(/Out of moves.* of 512 cells at best/, PATIENT);
  await expect(app.answer).toHaveCount(0);
  await app.press("Finish it");
  await expect(app.answer).toHaveAttribute("data-answer", /^[RYBP ]{527}$/, PATIENT);
});

test("a race shows the two side by side, and has a winner", async ({ app, page }) => {
  await watch(app, "grid-2213");
  await app.press("Race");
  await expect(page.locator(".casing canvas")).toHaveCount(2);
  await expect(page.getByText(/The fast solver wins, in [\d,]+ ms/)).toBeVisible();
  await expect(tally(page, "Moves")).not.toHaveText("0");
});

test("a move limit is read as people type numbers, or else named", async ({ app, page }) => {
  await watch(app, "grid-2213");
  await unfold(page);
  const limit = page.getByLabel("Move limit", { exact: true });
  await limit.fill("10 thousand");
  await expect(page.getByText("“10 thousand”, is not a whole number")).toBeVisible();
  await expect(app.button("New attempt")).toBeDisabled();
  await limit.clear();
  await limit.pressSequentially("10,000");
  await app.press(/^Speed/, /^Speed/, /^Speed/, "New attempt");
  await expect(caption(page)).toContainText(/Out of moves. In 10,0\d\d moves/, PATIENT);
});

test("its settings are there after a reload, unless they were left wrong", async ({
  app,
  page,
}) => {
  await watch(app, "grid-2213");
  await unfold(page);
  const field = (name: string) => page.getByLabel(name, { exact: true });
  await field("Move limit").fill("2000");
  await field("From cell, step 1A").fill("100");
  await field("From cell, step 2").clear();
  await field("From cell, step 2").pressSequentially("600");
  await field("From cell, step 2").blur();
  await expect(page.getByText("The first cell of step 2, “600”, is over the limit")).toBeVisible();
  await app.reload();
  await unfold(page);
  await expect(field("Move limit")).toHaveValue("2,000");
  await expect(field("From cell, step 1A")).toHaveValue("100");
  await expect(field("From cell, step 2")).toHaveValue("361");
  await app.press("Try 8×16");
  await unfold(page);
  await expect(field("From cell, step 1A")).toHaveValue("65");
});

test("a wrong setting is named at the button that it stops, and all can be restored", async ({
  app,
  page,
}) => {
  await watch(app, SMALL);
  await unfold(page);
  const limit = page.getByLabel("Move limit", { exact: true });
  const attempts = page.getByLabel("Attempts, step 1", { exact: true });
  await attempts.fill("7");
  await limit.fill("abc");
  await unfold(page);
  await page.getByRole("button", { name: "New attempt" }).click({ force: true });
  await expect(page.getByText("The move limit, “abc”, is not").first()).toBeInViewport();
  await unfold(page);
  await app.press("Restore the usual numbers");
  await expect(limit).toHaveValue("200,000");
  await app.reload();
  await unfold(page);
  await expect(attempts).toHaveValue("100");
});

test("a setting that another tab changes is followed", async ({ app, page, context }) => {
  await watch(app, SMALL);
  const other = await context.newPage();
  await other.goto(page.url());
  await unfold(other);
  await other.getByLabel("Move limit", { exact: true }).fill("1234");
  await other.keyboard.press("Enter");
  await expect(page.getByLabel("Move limit", { exact: true })).toHaveValue("1,234");
});

test("a race starts with the whole grid and the racers in view", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await watch(app, SMALL);
  await app.press("Zoom in");
  const fit = page.getByRole("button", { name: "Fit the grid", includeHidden: true });
  await expect(fit).toBeVisible();
  await app.press("Race");
  await expect(fit).toHaveCount(0);
  await expect(page.locator(".racer").first()).toBeInViewport({ ratio: 1 });
});

test("it follows new rules, even where they change the paint", async ({ app, page }) => {
  await app.open(link({ slug: "color-grid" }, { rules: "grid-2213", mode: "solve" }));
  await page.locator("#board").click();
  await app.press("The Program", "Try 8×16");
  await expect(page.locator("[data-rules]")).toHaveAttribute("data-rules", /^8x16 /);
  await app.press("Step forward");
  await expect(tally(page, "Moves")).toHaveText("1");
});

test("the plan's grid is what Save and Share hold, and Step back stays on its attempt", async ({
  app,
  page,
}) => {
  await watch(app);
  await app.press("Run the plan");
  await expect(caption(page)).toContainText("All 128 cells are filled", PATIENT);
  const grid = await shown(page, "answer");
  await expect(page.getByRole("list", { name: "Mistakes" })).toContainText(
    /Row \d, column \d+, filled as cell \d+, cost/,
  );
  await expect(page.locator(".chart text.cells")).toHaveText(["0", "32", "64", "96", "128"]);
  await expect(page.locator(".quarters li")).toContainText([
    "First quarter",
    "Half time",
    "Third quarter",
  ]);

  await app.press("Save", "Step back");
  await expect(tally(page, "Cells filled")).toHaveText(/^1[12]\d$/);
  await app.press("Step forward");
  await app.expectAnswer(grid);
  await app.press("Share");
  await expect.poll(() => app.clipboard()).toContain(`fill=${grid.replaceAll(" ", "+")}`);
  await app.reload();
  await app.expectAnswer(grid);
  await app.press("New attempt");
  await expect(app.answer).toHaveCount(0);
  await app.press("Load save 1");
  await app.expectAnswer(grid);
  await app.press("Design", "New grid");
  await expect(app.answer).not.toHaveAttribute("data-answer", grid);
  await app.press("Load save 1");
  await app.expectAnswer(grid);
});

test("Finish it and then Play lead to the same grid again", async ({ app, page }) => {
  await watch(app, SMALL);
  await app.press("Step forward", "Finish it");
  const grid = await shown(page, "answer");
  await app.press("Play");
  await expect(caption(page)).toContainText("as the fast solver did");
  await app.press(/^Speed/, /^Speed/);
  await app.expectAnswer(grid);
});

test("the steps have their names, and the best attempts are there after a reload", async ({
  app,
  page,
}) => {
  await watch(app, "grid-2213");
  await expect(page.getByLabel("Move limit", { exact: true })).toBeHidden();
  await expect(page.locator(".steps-table tr:has(td)")).toHaveText([
    /^Step 1[A-Z].*511$/,
    /^Step 1A[A-Z].*255$/,
    /^Step 2[A-Z].*151$/,
  ]);
  await app.press("Run the plan");
  await expect(page.locator(".best li")).toHaveCount(8, PATIENT);
  await app.press("Pause");
  await app.reload();
  await expect(page.locator(".best li")).toHaveCount(8);
  await app.button("Retry").first().click();
  await expect(tally(page, "Cells filled")).toHaveText(/^[2-4]\d\d$/);
});

test("Finish it ends on rules that have no grid", async ({ app, page }) => {
  await watch(app, "8x8 R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings");
  await app.press("Finish it");
  await expect(caption(page)).toContainText("No grid is possible", PATIENT);
  await expect(app.button("Run the plan")).toBeDisabled(PATIENT);
});

/** The grid that Share holds, which a link to The Program's own attempt does not show. */
async function shared(app: Cellmate) {
  await app.page.evaluate(() => navigator.clipboard.writeText(""));
  await app.press("Share");
  await expect.poll(() => app.clipboard()).toContain("?");
  const link = new URLSearchParams((await app.clipboard()).split("?")[1]);
  return link.has("watch") ? "an attempt" : link.get("fill");
}

test("after Undo, or a save that ends a race, the board has the grid that is shared", async ({
  app,
  page,
}) => {
  await app.open(link({ slug: "color-grid" }, { rules: SMALL, seed: 1, show: "answer" }));
  const design = await shown(page, "answer");
  await app.press("Save", "The Program", "Step forward");
  expect(await shared(app)).toBe("an attempt");
  await app.press("Finish it");
  const finished = await shown(page, "answer");
  await app.press("Undo");
  await app.expectAnswer(design);
  await expect(caption(page)).toContainText("Your design");
  await expect(tally(page, "Cells filled")).toHaveText("0");
  expect(await shared(app)).toBe(design);
  await app.press("Redo");
  await app.expectAnswer(finished);
  await app.press("Design", "Undo", "The Program");
  await app.expectAnswer(design);

  await app.press("Race");
  await expect(page.locator(".racer.winner")).toBeVisible();
  await app.press("Load save 1");
  await app.expectAnswer(design);
  await expect(page.locator(".racer")).toHaveCount(0);
  expect(await shared(app)).toBe(design);
});

test("the plan goes on after a step back", async ({ app, page }) => {
  await watch(app, "grid-2213");
  await app.press("Run the plan");
  await expect(caption(page)).toContainText("Step 1, attempt");
  await app.press("Pause", "Step back");
  await expect(caption(page)).not.toContainText(", attempt");
  await app.press("Play");
  await expect(caption(page)).toContainText(/Step \w+, attempt/);
});

test("Pause holds both sides of a race, and Stop ends it", async ({ app, page }) => {
  await watch(app, ENDLESS);
  await app.press("Race", "Pause");
  await expect(page.locator(".racer")).toContainText([/is paused, at/, /is paused, at/]);
  const rival = () =>
    page.locator(".rival canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const isStill = async () => {
    const before = await rival();
    await page.waitForTimeout(500);
    return (await rival()) === before;
  };
  await expect.poll(isStill).toBe(true);
  await app.press("Play");
  await expect(page.getByText("The fast solver is looking")).toBeVisible();
  await expect.poll(isStill).toBe(false);
  await app.press("Stop");
  await expect(page.locator(".racer")).toHaveCount(0);
  await expect(app.button("Play")).toBeVisible();
});
