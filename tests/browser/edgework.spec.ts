import { CRULE, DRACO, link } from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";

test("edgework is entered once, serves every puzzle and survives a reload", async ({ app }) => {
  await app.open();
  await app.bombField.fill(DRACO.bomb);
  await app.reload();
  await expect(app.bombField).toHaveValue(DRACO.bomb);
  await app.follow(link({ ...DRACO, bomb: undefined }, { show: "answer" }));
  await app.expectAnswer(DRACO.answer);
  await app.follow(link({ ...CRULE, bomb: undefined }));
  await app.expectBomb(DRACO.bomb);
});

test("the line from Twitch Plays is understood", async ({ app }) => {
  await app.open("#/draco-plate");
  await app.bombField.fill(
    "RuleSeed:5 // 3B 2H // *BOB CAR // [DVI, RJ] [Empty] [Serial] // AB1CD2",
  );
  await app.expectBomb("AB1CD2 ports=3 seed=5");
});

test("a puzzle asks for just the piece that it lacks", async ({ app, page }) => {
  const bomb = `${DRACO.serial} seed=${DRACO.rule_seed}`;
  await app.open(link({ ...DRACO, bomb }, { show: "answer" }));
  await expect(app.alert).toContainText(/port/i);
  await expect(page.getByLabel("Serial number")).toHaveCount(0);
  await page.getByLabel("Port count").pressSequentially(`${DRACO.ports}`);
  await app.expectAnswer(DRACO.answer);
});

test("a link's or a generated puzzle's edgework leaves the player's alone", async ({ app }) => {
  await app.open();
  await app.bombField.fill("AB1CD2 ports=3");
  await app.follow(link(DRACO));
  await app.pick("H1");
  await app.expectBomb(DRACO.bomb);
  await app.press("Generated");
  await expect(app.bomb).not.toHaveAttribute("data-bomb", /AB1CD2/);
  await app.reload();
  await expect(app.bombField).toHaveValue("AB1CD2 ports=3");
});

test("New bomb clears the edgework and the read puzzles, undoably", async ({ app }) => {
  await app.open("#/the-crule");
  await app.bombField.fill(CRULE.bomb);
  await app.field.fill(CRULE.read);
  await app.press("New bomb");
  await expect(app.bombField).toBeEmpty();
  await expect(app.field).toHaveValue("");
  await app.press("Undo");
  await app.expectBomb(CRULE.bomb);
  await app.expectReadout(CRULE.read);
});

test("Enter leaves the field, so the next key opens a puzzle", async ({ app }) => {
  await app.open();
  await app.bombField.fill("g82dr9 1");
  await app.keys("Enter", "3");
  await app.expectBomb("G82DR9 ports=1");
});

test("an example's bomb is pointed out, and leaves with the example", async ({ app, page }) => {
  await app.open("#/draco-plate");
  await app.bombField.fill(DRACO.bomb);
  await app.press("Try an example");
  await expect(page.getByText("came with its own bomb")).toBeVisible();
  await app.field.fill(DRACO.read);
  await app.press("Show solution");
  await app.expectAnswer(DRACO.answer);
});
