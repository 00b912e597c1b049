// Everything works by touch alone: no keys, no hover and no right-click.
import { ANTS, EXAMPLES, link } from "./support/cases.js";
import { expect, PHONE, test } from "./support/cellmate.js";
import { obey } from "./support/defuser.js";

test.use(PHONE);

for (const { slug } of EXAMPLES) {
  test(`${slug} is completed by touch`, async ({ app, page }) => {
    await app.open(link({ slug }, { seed: 5 }));
    await app.press("Module controls");
    await obey(app, slug, await app.noteReadBack());
    await expect(page.locator("[aria-live]", { hasText: /^Solved$/ })).toBeVisible();
  });
}

test("tools stand in for right-click, modifiers, keys and pointing", async ({ app, page }) => {
  await app.open(link(ANTS, { mode: "solve" }));
  await app.press("Select");
  await app.pick("D4");
  await app.press("Move the ant west", "Rotate back");
  await app.pick("C4");
  await app.expectCell("D4", "black");
  await app.expectCell("C4", "black, ant 4 facing south");
  await app.press("Inspect");
  await app.pick("C3");
  await app.expectCell("C3", "black");
  await expect(page.locator(".guide")).toContainText("C3");
});

test("the menu leads to the other puzzles", async ({ app, page }) => {
  await app.open("#/game-of-ants");
  await app.press("Game of Ants");
  await page.getByRole("link", { name: "Draco Plate" }).tap();
  await app.press("Try an example", "Show solution");
  await expect(app.answer).toHaveAttribute("data-answer", /^[wk]+$/);
});

for (const example of EXAMPLES) {
  test(`${example.slug}: a hint and the answer's first line come into view`, async ({ app }) => {
    await app.open(link(example, { mode: "solve" }));
    await app.press("Hint");
    await expect(app.advice).toBeInViewport({ ratio: 1 });
    await app.button("Save").scrollIntoViewIfNeeded();
    await app.press("Show solution");
    await expect(app.readBack.getByRole("listitem").first()).toBeInViewport({ ratio: 1 });
  });
}
