import type { Page } from "@playwright/test";
import { expect, test } from "./support/cellmate.js";
import { ENDLESS, found, open, unfoldTexts } from "./support/studio.js";

const CORNERS = "39x39 R:hvc Y:v B:vc rows";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const offer = (page: Page, text: string) =>
  page.locator(".offer", { hasText: text }).getByRole("button");

test("a proof names what clashes, and an offer gives a grid until it is undone", async ({
  app,
  page,
}) => {
  await open(page, { rules: CORNERS, show: "answer", mode: "read", seed: "1" });
  await expect(app.alert).toContainText("No grid is possible: there's no way");
  await expect(page.locator(".diagnosis li")).toHaveText([
    "13 of each colour in every row.",
    /Red never touches itself along an edge or at a corner\./,
  ]);
  await unfoldTexts(page);
  await offer(page, "Letting red touch itself at a corner would work.").dblclick();
  await expect(page.locator("[data-answer]")).toHaveCount(1);
  await expect(page.getByLabel("Rules as text")).toHaveValue("39x39 R:hv Y:v B:vc rows");
  await expect(app.alert).toHaveCount(0);

  await button(page, "Undo").click();
  await expect(page.getByLabel("Rules as text")).toHaveValue(CORNERS);
  await expect(app.alert).toContainText("No grid is possible");
  await page.reload();
  await expect(offer(page, "red touch itself at a corner")).toBeVisible();
});

test("a side that does not divide is offered the nearest size", async ({ app, page }) => {
  await open(page, { rules: "9x9 R Y rows columns" });
  await expect(app.alert).toContainText("do not divide");
  await offer(page, "Resizing to 10×10").press("Enter");
  await expect(button(page, "New grid")).toBeFocused();
  await expect(page.locator("[data-answer]")).toHaveAttribute("data-answer", /^([RY]{10} ?){10}$/);
});

test("a pin that clashes is named and unpinned, and the others stay", async ({ page }) => {
  await open(page, { rules: "3x4 R:hv Y:hv", read: "R... .Y.. ..R.", show: "answer" });
  await expect(page.locator(".diagnosis")).toContainText("Row 2, column 2 is yellow.");
  await offer(page, "Unpinning row 2, column 2").click();
  await expect(page.locator("[data-answer]")).toHaveAttribute("data-answer", "RYRY YRYR RYRY");
  await expect(page.locator("[data-readout]")).toHaveAttribute("data-readout", "R... .... ..R.");
});

test("the verdict stands on a bare board, with a remedy as the one red button", async ({
  app,
  page,
}) => {
  await open(page, { rules: "4x4 R:hvc Y:hvc rows" });
  await expect(page.locator(".easel .status")).toContainText("No grid is possible");
  await expect(page.locator("button.primary")).toHaveText(["Allow it"]);
  for (const name of ["24 more", "Keep an area", "Play as a puzzle"]) {
    await expect(app.button(name)).toHaveCount(0);
  }
  await app.press("Allow it");
  await expect(page.locator("button.primary")).toHaveText(["New grid"]);
  await expect(app.button("24 more")).toBeVisible();
});

test("a pin that clashes leaves the board in view, and where it was", async ({ page }) => {
  await open(page, { rules: "3x4 R:hv Y:hv" });
  await expect(page.getByText("This grid follows all your rules.")).toBeVisible();
  const board = page.locator("#board");
  const before = await board.boundingBox();
  await board.pressSequentially("rr");
  await expect(page.locator(".caption button.primary")).toBeInViewport({ ratio: 0.99 });
  expect(await board.boundingBox()).toEqual(before);
});

test("no offer stands while the rules are mistyped", async ({ page }) => {
  await open(page, { rules: "9x9 R Y rows columns" });
  await expect(offer(page, "Resizing to 10×10")).toBeVisible();
  await unfoldTexts(page);
  await page.getByLabel("Rules as text").pressSequentially("?");
  await expect(page.locator(".offer")).toHaveCount(0);
});

test("a tile is the last resort, is said to repeat, and its worker is replaced", async ({
  page,
}) => {
  await open(page, { rules: "2x2 R Y", show: "answer" });
  await expect(page.locator("[data-answer]")).toHaveCount(1);
  const ended = page.workers()[0].waitForEvent("close", { timeout: 0 });
  await open(page, { rules: "30x30 R:hvc Y:hvc B:hvc P:hvc G:hvc rows columns", show: "answer" });
  const repeats = page.getByText("It repeats the same 5×5 pattern, as nothing else turned up.");
  await expect(repeats).toBeVisible({ timeout: 120_000 });
  await ended;
  await page.getByLabel("Preset").selectOption("XO");
  await button(page, "New grid").click();
  await found(page, "16x32");
});

test("leaving a long search ends its worker, and a later one runs", async ({ page }) => {
  await open(page, { rules: ENDLESS, show: "answer" });
  await expect(page.getByText(/Still looking after ([3-9]|\d\d) s/)).toBeVisible();
  const ended = page.workers()[0].waitForEvent("close", { timeout: 0 });
  await page.goto("#/");
  await ended;
  await open(page, { rules: "xo", show: "answer" });
  await expect(page.locator("[data-answer]")).toHaveCount(1);
});

test("paint that is in the way is erased, and the rest is finished", async ({ app, page }) => {
  await open(page, { rules: "2x4 R:hv Y:hv", fill: "R... ...Y" });
  await button(page, "Finish it").click();
  await expect(app.alert).toContainText("No grid is possible with this paint");
  await offer(page, "Erasing row 2, column 4").click();
  await expect(page.getByText("This grid follows all your rules.")).toBeVisible();
  expect(page.url()).toContain("fill=RYRY+YRYR");
});

test("Stop after a proof ends only the search for what clashes", async ({ app, page }) => {
  // The worker hears no more once the alert is up, so it is still at work however slow the test is.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message: unknown) {
      if (!document.querySelector("[role=alert]")) post.call(this, message);
    };
  });
  await open(page, { rules: CORNERS, show: "answer" });
  await expect(app.alert).toContainText("No grid is possible");
  await button(page, "Stop").click();
  await expect(page.getByText("Looking for")).toHaveCount(0);
  await expect(app.alert).toContainText("No grid is possible");
});

// A native test expects the same row.
test("a grid that needs SAT is the same as on other platforms", async ({ page }) => {
  const rules = "32x20 R:h Y B:hvc P:v rows columns blocks=16x4";
  await open(page, { rules, seed: "1", show: "answer" });
  await expect(page.locator("[data-answer]")).toHaveAttribute(
    "data-answer",
    /^PBRBRBPBRBRPYPPYRYYY /,
  );
});
