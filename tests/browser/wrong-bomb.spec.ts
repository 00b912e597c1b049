// The ordinary paths by which a plate could be answered with another bomb's edgework.
import { DRACO, dracoCases, link } from "./support/cases.js";
import { type Cellmate, expect, test } from "./support/cellmate.js";

const OTHER = dracoCases[1];

async function readInThePlate(app: Cellmate, bomb: string) {
  await app.open();
  await app.bombField.fill(bomb);
  await app.keys("Enter", "3");
  await app.type(DRACO.read);
  await app.keys("ControlOrMeta+Enter");
}

test("correcting the serial number beside a plate keeps the rule seed", async ({ app, page }) => {
  await readInThePlate(app, "G8ZDR9 11 seed=62995276");
  await expect(app.answer).toHaveCount(0);
  await page.getByLabel("Serial number").fill("G82DR9");
  await app.expectBomb("G82DR9 ports=11 seed=62995276");
  await app.keys("ControlOrMeta+Enter");
  await app.expectAnswer("wwkwkkwk");
});

test("a seed in the address goes with its bomb", async ({ app }) => {
  await app.open("#62995276");
  await app.bombField.fill("G82DR9 11");
  await app.press("New bomb");
  await app.type("G82DR9 11");
  await app.reload();
  await app.follow(link({ ...DRACO, bomb: undefined }));
  await app.expectBomb("G82DR9 ports=11");
});

test("after New bomb, Back and another tab keep the plate on its own bomb", async ({
  app,
  page,
}) => {
  await readInThePlate(app, DRACO.bomb);
  const other = await app.newTab("#/draco-plate");
  await app.press("New bomb");
  await app.type(OTHER.bomb);
  await page.goBack();
  for (const tab of [app, other]) {
    await expect(tab.page.getByText("Not your bomb")).toBeVisible();
    await tab.expectBomb(DRACO.bomb);
    await tab.expectAnswer(DRACO.answer);
  }
});

test("a readout typed over a linked plate can be another module, on the player's bomb", async ({
  app,
}) => {
  await app.open();
  await app.bombField.fill(OTHER.bomb);
  await app.follow(link(DRACO, { mode: "solve" }));
  await app.pick("H1");
  const work = await app.labels();
  await app.field.selectText();
  await app.type(OTHER.read);
  await app.press("Show solution");
  await expect(app.answer).toHaveCount(0);
  await expect(app.alert).toContainText("the same module, or another");
  await app.keys("Alt+a");
  await app.expectBomb(OTHER.bomb);
  await app.press("Show solution");
  await app.expectAnswer(OTHER.answer);
  await app.follow("#/");
  await app.recent.getByText(`On bomb ${DRACO.serial}`).click();
  await app.expectBomb(DRACO.bomb);
  await app.expectBoard(work);
});

test("an example's bomb is pointed out, and leaves with the example", async ({ app, page }) => {
  await app.open("#/draco-plate");
  await app.bombField.fill(DRACO.bomb);
  await app.press("Try an example");
  await expect(page.getByText("This is an example")).toBeVisible();
  await app.field.fill(DRACO.read);
  await app.press("Another module", "Show solution");
  await app.expectAnswer(DRACO.answer);
});

test("an imported plate keeps its bomb in a browser that has another", async ({ app, page }) => {
  await readInThePlate(app, DRACO.bomb);
  await app.follow("#/");
  const [file] = await Promise.all([page.waitForEvent("download"), app.press("Export saves")]);
  await page.evaluate(() => localStorage.clear());
  await app.open();
  await app.bombField.fill(OTHER.bomb);
  await page.getByLabel("Import saves").setInputFiles(await file.path());
  await expect(app.notices).toContainText("Imported 1 new puzzle");
  await expect(app.bombField).toHaveValue(OTHER.bomb);
  await app.recent.getByText(`On bomb ${DRACO.serial}`).click();
  await app.expectAnswer(DRACO.answer);
});
