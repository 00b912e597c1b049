import { DRACO, link } from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";

test.beforeEach(({ app }) => app.open(link(DRACO, { mode: "generated" })));

test("a win is recorded with its strikes, outlasts a reload and can be cleared", async ({
  app,
}) => {
  const areas = [...DRACO.answer].map((cell) => (cell === "w" ? "Filled" : "Hollow"));
  await app.press("Module controls", areas[0] === "Filled" ? "Hollow" : "Filled", ...areas);
  await app.reload();
  const scores = app.page.locator(".scores li");
  await expect(scores).toHaveText([/^Best.*1 strike, no help/, /^Latest.*1 strike, no help/]);
  await app.press("Clear times");
  await expect(scores).toHaveCount(0);
});

test("a drill is marked at once", async ({ app, page }) => {
  const drill = page.locator(".drill");
  const bits = async () => {
    const number = Number((await drill.innerText()).match(/Give (\d+)/)?.[1]);
    return [...number.toString(2).padStart(8, "0")];
  };
  await app.press("Numbers to bits");
  await app.press(...(await bits()));
  await expect(drill).toContainText("Right.");
  await app.press("Next");
  const right = await bits();
  await app.press(right[0] === "0" ? "1" : "0");
  await expect(drill).toContainText(new RegExp(`Not quite.*${right.join("")}`));
});
