// A hurried expert's clicks and keys around a strike.
import { ANTS, DRACO, link } from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";

const marked = "[aria-current]";

test("a double click on Strike counts one, and skips no line", async ({ app, page }) => {
  await app.open(link(DRACO, { show: "answer" }));
  await app.press("Next line");
  await app.button("Strike").dblclick({ delay: 100 });
  await expect(app.bomb).toHaveAttribute("data-edgework", /strikes=1/);
  await expect(page.getByRole("list", { name: "Ask again" })).toBeVisible();
  await expect(app.readBack.locator(marked)).toHaveText((await app.lines())[0]);
});

test("Space goes on to the next line after a click on a button or the board", async ({ app }) => {
  await app.open(link(ANTS, { show: "answer" }));
  await app.press("Read");
  await app.pick("E5");
  await app.keys("Space");
  await app.expectReadout(ANTS.read.replace("kwkwk A2E", "kwkww A2E"));
  await expect(app.readBack.locator(marked)).toHaveText((await app.lines())[1]);

  await app.press("Lines to confirm");
  await app.keys("Space");
  await expect(app.button("Lines to confirm")).toHaveAttribute("aria-expanded", "true");
  await expect(app.readBack.locator(marked)).toHaveText((await app.lines())[2]);
});

test("a readout that is typed again after a strike corrects the module", async ({ app }) => {
  const misheard = ANTS.read.replace("kwkwk A2E", "kwkww A2E");
  await app.open(link({ ...ANTS, read: misheard }, { show: "answer" }));
  await app.press("Strike", "Correct the puzzle");
  await app.keys("ControlOrMeta+a");
  await app.type(ANTS.read);
  await app.keys("Alt+s", "ControlOrMeta+Enter");
  await app.expectAnswer(ANTS.answer);
  await expect(app.modules).toHaveCount(1);
  await expect(app.readBack).toBeFocused();
  await expect(app.readBack).toContainText("Also flip");
});

test("a module is renamed and marked as solved with no answer showing", async ({ app }) => {
  await app.open(link(ANTS));
  await app.keys("F2");
  await expect(app.page.getByLabel("Name", { exact: true })).toBeFocused();
  await app.type("Top left");
  await app.keys("Enter", "Alt+Enter");
  await expect(app.modules).toHaveText("Top leftSolved");
});
