// Shortcuts and typing on keyboards that are not American.
import type { Page } from "@playwright/test";
import { ANTS, link } from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";

const [ALT, CTRL] = [1, 2];

/** Playwright's own keyboard has only the US layout. */
async function press(page: Page, key: string, code: string, modifiers = 0) {
  const tools = await page.context().newCDPSession(page);
  for (const type of ["rawKeyDown", "keyUp"] as const) {
    await tools.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
  }
}

test("on a Russian layout, cells are typed and Ctrl+Z undoes", async ({ app, page }) => {
  await app.open("#/game-of-ants");
  await expect(app.board).toBeFocused();
  await press(page, "ц", "KeyW");
  await press(page, "л", "KeyK");
  await expect(app.field).toHaveValue("wk");
  await press(page, "я", "KeyZ", CTRL);
  await expect(app.field).toHaveValue("w");
});

test("on AZERTY, Alt+W follows the key cap, and the digits need no Shift", async ({
  app,
  page,
}) => {
  await app.open(link(ANTS));
  await press(page, "w", "KeyZ", ALT);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.follow("#/");
  await press(page, "é", "Digit2");
  await expect(page).toHaveTitle(/^The cRule/);
});
