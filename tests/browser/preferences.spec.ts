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
  await app.press("Mute");
  await app.reload();
  await app.pick("A1");
  await app.expectCell("A1", "white");
  await expect(page.locator("html")).not.toHaveAttribute("data-sounded");
});

test("the theme follows the system until Alt+W, which is remembered", async ({ app, page }) => {
  const expectPaper = (colour: string) =>
    expect(page.locator("body")).toHaveCSS("background-color", colour);
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open();
  await expectPaper("rgb(21, 24, 29)");
  await app.keys("Alt+w");
  await app.reload();
  await expectPaper("rgb(243, 239, 230)");
});
