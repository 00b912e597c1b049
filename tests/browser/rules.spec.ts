import { EXAMPLES, link } from "./support/cases.js";
import { expect, PHONE, test } from "./support/cellmate.js";

for (const example of EXAMPLES) {
  test(`${example.slug}: the rules give credit, and print on one page`, async ({ app, page }) => {
    await app.open(link(example, { mode: "solve" }));
    await app.press("Rules");
    const rules = page.getByRole("region", { name: "Rules" });
    await expect(rules).toContainText(/ is by \w+/);
    const box = (part: Element) => part.getBoundingClientRect();
    const help = await page.getByRole("region", { name: "Help" }).evaluate(box);
    expect((await rules.evaluate(box)).top).toBeGreaterThan(help.bottom);
    await expect(rules.getByRole("link", { name: "official manual" })).toHaveAttribute(
      "href",
      /^https:\/\/ktane\.timwi\.de\/HTML\/\S+\.html$/,
    );
    await rules.locator(".prose > :last-child").scrollIntoViewIfNeeded();
    await expect(app.board).toBeInViewport({ ratio: 0.99 });
    await app.press("Hint");
    await expect(app.advice).toBeInViewport();
    await expect(rules.locator(".prose > :last-child")).toBeInViewport();

    for (const format of ["A4", "Letter"]) {
      const sheet = (await page.pdf({ format })).toString("latin1");
      expect(sheet.match(/\/Type \/Page\b/g), format).toHaveLength(1);
    }
    await page.emulateMedia({ media: "print" });
    await expect(rules.locator(".prose")).toBeVisible();
    await expect(page.getByRole("button")).toHaveCount(0);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a generated Color Grid has its rules in numbers, and nothing over a cell", async ({
    app,
    page,
  }) => {
    await app.open("#/color-grid?mode=generated&seed=1");
    await expect(page.getByText("Two of each colour in every row")).toBeInViewport();
    await expect(app.button("Pencil")).toBeInViewport({ ratio: 0.99 });
    await app.stepToTheEnd();
    const top = await page
      .locator("canvas")
      .evaluate((canvas) => canvas.getBoundingClientRect().top);
    for (const part of await page.locator(".casing :is(p, button):visible").all()) {
      expect(await part.evaluate((part) => part.getBoundingClientRect().bottom)).toBeLessThan(top);
    }
  });
});

test("the rules make way for the answer, and can be opened beside it", async ({ app }) => {
  await app.open(link(EXAMPLES[0]));
  await app.press("Rules", "Show solution");
  await expect(app.button("Close the rules")).toHaveCount(0);
  await expect(app.readBack.getByRole("listitem").first()).toBeInViewport({ ratio: 1 });
  await app.press("Rules");
  await expect(app.button("Close the rules")).toBeVisible();
});
