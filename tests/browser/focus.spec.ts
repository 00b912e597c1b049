// The focus is always somewhere useful, and can always be seen.
import { ANTS, CRULE, EXAMPLES, link } from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";

for (const example of EXAMPLES) {
  test(`${example.slug}: hiding the solution gives the focus back to the board`, async ({
    app,
  }) => {
    await app.open(link(example));
    await app.keys("ControlOrMeta+Enter");
    await expect(app.readBack).toBeFocused();
    await app.keys("ControlOrMeta+Enter");
    await expect(app.board).toBeFocused();
  });
}

test("a button or a link that goes away passes the focus to the board", async ({ app, page }) => {
  await app.open();
  await page.getByRole("link", { name: "Practise" }).nth(1).click();
  await app.go("Play against the clock");
  await expect(app.board).toBeFocused();
  await app.press("Read", "Try an example");
  await expect(app.board).toBeFocused();
  await app.follow(link(ANTS, { bomb: "AB1CD2", mode: "solve" }));
  await app.press("Make it my bomb", "Dismiss");
  await expect(app.board).toBeFocused();
  await app.press("Rules", "Close the rules");
  await expect(app.board).toBeFocused();
});

test("a control that brings a new puzzle keeps the focus", async ({ app, page }) => {
  await app.open(link({ slug: ANTS.slug }, { seed: 1 }));
  const ants = page.getByRole("combobox", { name: "Ants" });
  await ants.press("ArrowDown");
  await expect(app.board.getByRole("gridcell", { name: /ant \d/ })).toHaveCount(2);
  await expect(ants).toBeFocused();
});

test("The cRule draws its cursor only while keys would reach it", async ({ app, page }) => {
  await app.open(link(CRULE));
  const halo = page.locator(".board .lit");
  await expect(halo).toBeVisible();
  await app.field.focus();
  await expect(halo).toBeHidden();
});

test("the cursor shows on a hinted cell", async ({ app, page }) => {
  await app.open(link(ANTS, { mode: "solve" }));
  await app.press("Hint", "Hint");
  await expect(app.advice).toContainText(/^In the first Life step, A1/);
  await page.mouse.move(0, 0);
  const hinted = await app.cell("A1").screenshot();
  await app.board.focus();
  const withCursor = await app.cell("A1").screenshot();
  const amberPixels = (image: Buffer) =>
    page.evaluate(
      async (bytes) => {
        const bitmap = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
        const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
        context?.drawImage(bitmap, 0, 0);
        const pixels = context?.getImageData(0, 0, bitmap.width, bitmap.height).data.buffer;
        const amber = 0xff1da0f2;
        return new Uint32Array(pixels ?? new ArrayBuffer()).filter((own) => own === amber).length;
      },
      [...image],
    );
  expect(await amberPixels(hinted)).toBe(0);
  expect(await amberPixels(withCursor)).toBeGreaterThan(400);
});

test("a page can be left while the menu of modules is open", async ({ app }) => {
  await app.open("#/game-of-ants");
  await app.press("Add a module");
  await expect(app.button("Game of Ants")).toBeFocused();
  await app.follow("#/game-of-ants?seed=1");
  await app.press("Hint");
  await expect(app.advice).toBeVisible();
});

test("a module that is added by keys takes what is typed next", async ({ app, page }) => {
  await app.open();
  await app.bombField.fill("G82DR9 3B 2H *BOB CAR [DVI, RJ] [Empty]");
  for (const [name, key, field] of [
    ["Langton's Ant", "7", page.getByLabel("Module count")],
    ["Game of Ants", "1", app.field],
  ] as const) {
    await app.keys("Alt+n");
    await expect(app.button("Game of Ants")).toBeFocused();
    await app.keys(key);
    await expect(app.modules.last()).toContainText(name);
    await app.type("11");
    await expect(field).toHaveValue("11");
  }
});
