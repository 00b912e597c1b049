import { DRACO, link, READ_EXAMPLES } from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";

for (const example of READ_EXAMPLES) {
  test(`${example.slug}: a readout pasted at home opens its puzzle`, async ({ app, page }) => {
    await app.open();
    await app.paste(example.read.toUpperCase().replaceAll(" ", "\r\n"));
    if (example.slug === "game-of-life-simple") {
      await expect(app.alert).toContainText("Simple or Game of Life Cruel. Which is it?");
      await app.press("Game of Life Simple");
    }
    await app.expectReadout(example.read);
    expect(page.url()).toContain(`#/${example.slug}?`);
    await expect(app.answer).toHaveCount(0);
  });
}

test("a pasted link opens, from whichever host", async ({ app }) => {
  await app.open();
  await app.paste(`https://example.org/cellmate/${link(DRACO, { show: "answer" })}`);
  await app.expectAnswer(DRACO.answer);
});

test("a faulty paste stays in the field, with its fault marked", async ({ app, page }) => {
  const text = DRACO.read.replace("232", "932");
  await app.open();
  await app.paste(text);
  await expect(app.alert.locator("mark")).toHaveText("932");
  await expect(page.getByLabel("Puzzle or link")).toHaveValue(text);
});

test("pasted edgework goes to an empty bomb, and never over another's", async ({ app, page }) => {
  const field = page.getByLabel("Puzzle or link");
  const edgework = "3B 2H // *BOB CAR // [DVI, RJ] // AB1CD2";
  await app.open();
  await app.paste(`${edgework}\n`);
  await expect(app.bombField).toHaveValue(edgework);
  await expect(app.bombField).toHaveAccessibleDescription(/2 ports \(DVI, RJ\)/);
  await expect(field).toHaveValue("");
  await expect(app.alert).toHaveCount(0);

  await app.paste("G82DR9 11");
  await expect(app.alert).toContainText("That's edgework, but your bomb already has some.");
  await expect(field).toHaveValue("G82DR9 11");
  await page.reload();
  await expect(app.bombField).toHaveValue(edgework);
});

test("a double click on Open takes edgework, and finds no fault", async ({ app, page }) => {
  await app.open();
  await page.getByLabel("Puzzle or link").fill("AB1CD2 3");
  await app.button("Open").dblclick();
  await expect(app.bombField).toHaveValue("AB1CD2 3");
  await expect(app.alert).toHaveCount(0);
});
