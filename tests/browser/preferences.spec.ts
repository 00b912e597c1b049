import { ANTS, link } from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";

test("Mute silences the moves, and is remembered", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      document.documentElement.dataset.sounded = "yes";
      start.call(this, when);
    };
  });
  await app.open(link(ANTS));
  await app.pick("A1");
  await expect(page.locator("html")).toHaveAttribute("data-sounded");
  await app.press("Settings", "Mute");
  await app.reload();
  await app.pick("A1");
  await app.expectCell("A1", "white");
  await expect(page.locator("html")).not.toHaveAttribute("data-sounded");
});

test("the theme follows the system until Alt+W, which is remembered", async ({ app, page }) => {
  const expectPaper = (color: string) =>
    expect(page.locator("body")).toHaveCSS("background-color", color);
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open();
  await expectPaper("rgb(21, 24, 29)");
  await app.keys("Alt+w");
  await app.reload();
  await expectPaper("rgb(243, 239, 230)");
});

test("an answer shows at once only when that has been chosen", async ({ app }) => {
  await app.open("#/game-of-ants");
  await app.field.fill(ANTS.read);
  await app.expectReadout(ANTS.read);
  await expect(app.answer).toHaveCount(0);
  await app.press("New bomb", "Settings", "Show each answer at once");
  await app.open();
  await app.keys("1");
  await app.type(ANTS.read);
  await app.expectAnswer(ANTS.answer);
  await expect(app.field).toBeFocused();
  await app.follow(link(ANTS, { mode: "generated" }));
  await expect(app.answer).toHaveCount(0);
});
