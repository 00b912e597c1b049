import type { Page } from "@playwright/test";
import { ANTS, DRACO, link } from "./support/cases.js";
import { expect, PHONE, test } from "./support/cellmate.js";

const colored = (page: Page, digit: number) => page.locator(`[data-highlight="${digit}"]`);

test("Alt and a digit choose a colour, Alt and a click use it, and Alt+C clears", async ({
  app,
  page,
}) => {
  await app.open(link(ANTS, { mode: "solve" }));
  await app.keys("Alt+1");
  await app.cell("C3").click({ modifiers: ["Alt"] });
  await app.expectCell("C3", "black, highlighted in red");
  await app.keys("Alt+0");
  await app.cell("A5").click({ modifiers: ["Alt", "Shift"] });
  await app.cell("E1").click({ modifiers: ["Alt", "Control"] });
  await app.reload();
  await expect(colored(page, 0)).toHaveCount(13);
  await app.keys("Alt+c");
  await expect(page.locator("[data-highlight]")).toHaveCount(0);
  await app.press("Undo");
  await expect(colored(page, 1)).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the tool highlights a row, and gives the board back", async ({ app, page }) => {
    await app.open(link(DRACO, { mode: "solve" }));
    await app.press("Highlight", "Highlight in green", "Row");
    await app.pick("A4");
    await expect(colored(page, 2)).toHaveCount(8);
    await app.press("Highlight");
    await app.pick("H4");
    await app.expectCell("H4", "white, highlighted in green");
  });
});
