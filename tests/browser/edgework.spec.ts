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
  await app.open();
  await expect(app.bombField).toHaveValue("AB1CD2 ports=3");
});

test("Enter leaves the field, so the next key opens a puzzle", async ({ app }) => {
  await app.open();
  await app.bombField.fill("g82dr9 1");
  await app.keys("Enter", "3");
  await app.expectBomb("G82DR9 ports=1");
});

test("what was understood is shown, and what was ignored is listed", async ({ app, page }) => {
  await app.open(link({ ...DRACO, bomb: undefined }, { show: "answer" }));
  await app.bombField.fill("3B 2H // *BOB // [DVI D, RJ 45] // 7.5V // G82DR9");
  const understood = page.locator("#understood");
  await expect(understood).toContainText("3 batteries in 2 holders · lit BOB · 2 ports");
  await expect(understood).toContainText("Ignored: “7.5V”");
  await app.expectBomb("G82DR9 ports=2");
  await expect(app.bomb).toHaveAttribute("data-edgework", "G82DR9 3B 2H *BOB [DVI, RJ]");
  await expect(app.answer).toBeVisible();
  await app.bombField.fill("3B 2H // [DVI, Scart] // G82DR9");
  await expect(understood).toContainText("Scart");
  await expect(app.answer).toHaveCount(0);
});

test("the form and the line are the same edgework", async ({ app, page }) => {
  await app.open();
  await app.bombField.fill("g82dr9 3b");
  await app.press("Form");
  await expect(page.getByLabel("Battery count")).toHaveValue("3");
  await page.getByLabel("Indicators").pressSequentially("lit bob, car");
  await page.getByLabel("Ports", { exact: true }).pressSequentially("[dvi, rj] [serial]");
  await page.getByLabel("Time left").pressSequentially("4:30");
  await app.press("One more strike");
  await expect(app.bombField).toHaveValue(
    "G82DR9 3B *BOB *CAR [DVI, RJ] [Serial] strikes=1 left=4:30",
  );
});

test("a count of the ports does not stand in the field for their plates", async ({ app, page }) => {
  await app.open("#/langtons-ant?bomb=4X8BN2+3+ports");
  await expect(page.getByLabel("Port plates")).toHaveValue("");
  await expect(app.button("Lines to confirm")).toHaveCount(0);
});

const ANT_ANSWER = "..... .MM.. MPPM. PRPM. R....";

test("the solved count is asked for, and outlasts a retyped line", async ({ app, page }) => {
  const widgets = "VF2SD4 0B 0H *BOB *MSA *SND TRN [RCA, RJ] modules=11";
  await app.open();
  await app.bombField.fill(widgets);
  await app.keys("Enter", "7");
  await app.press("Show solution");
  await expect(app.alert).toContainText("solved count");
  await expect(page.getByLabel("Solved count")).toBeFocused();
  await app.type("0");
  await expect(app.answer).toBeVisible();

  await app.press("One more solved module");
  await app.expectAnswer(ANT_ANSWER);
  await app.bombField.selectText();
  await app.type(widgets);
  await app.reload();
  await app.expectAnswer(ANT_ANSWER);
});

test("one field answers for a widget that can't be read", async ({ app, page }) => {
  const rest = "// [RCA, RJ] // VF2SD4 solved=1 modules=11";
  for (const [widgets, field, text] of [
    ["0B 0H // *BOB *MSA *SND 123", "Indicators", "*BOB *MSA *SND TRN"],
    ["Hidden // 0B 0H // *BOB *MSA *SND", "Covered widget", "unlit trn"],
  ]) {
    await app.open(link({ slug: "langtons-ant", bomb: `${widgets} ${rest}` }, { show: "answer" }));
    await expect(app.alert).toContainText(/“(123|Hidden)”/);
    await expect(app.bomb.getByRole("textbox")).toHaveCount(1);
    await expect(page.getByLabel(field)).toBeFocused();
    await app.type(text);
    await app.keys("Enter");
    await app.expectAnswer(ANT_ANSWER);
  }
});
