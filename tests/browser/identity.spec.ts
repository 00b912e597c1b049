// Which module is which: what is stored at once, what an address names, and what is done once.
import { ANTS, link } from "./support/cases.js";
import { expect, PHONE, test } from "./support/cellmate.js";

const CRUEL_BOMB = "S78PS1 1B 1H BOB CAR CLR [PS2, RJ] strikes=1 solved=1 minutes=25 left=17:23";
const ANT_BOMB = "VF2SD4 0B 0H *BOB *MSA *SND TRN [RCA, RJ] solved=1 modules=11";

test("an address keeps its module and its bomb through New bomb", async ({ app, page }) => {
  await app.open();
  await app.bombField.fill(CRUEL_BOMB);
  await app.keys("Enter", "6");
  await app.field.fill((await app.field.getAttribute("placeholder")) ?? "");
  await app.press("Show solution");
  const answer = (await app.answer.getAttribute("data-answer")) ?? "";
  const address = page.url();
  await app.press("New bomb");
  await app.type(ANT_BOMB);

  const other = await app.newTab(address);
  await other.expectAnswer(answer);
  await expect(other.page.getByText("this is a past one")).toBeVisible();
  await other.keys("Alt+ArrowDown");
  await expect(other.modules).toHaveCount(1);
});

test("a module with no readout is on the rail at once, and a new bomb's is new", async ({
  app,
}) => {
  await app.open();
  await app.bombField.fill(ANT_BOMB);
  await app.keys("Enter", "7");
  await app.follow("#/");
  await app.expectStates("Ready to answer");
  await app.press("New bomb");
  await app.go("Start a puzzle");
  await app.expectStates("No answer yet");
  await expect(app.notices).toBeEmpty();
});

test("a readout typed over a solved module's is another module", async ({ app }) => {
  await app.open();
  await app.keys("8");
  await app.type("6 wkwwwwkk");
  await app.keys("ControlOrMeta+Enter", "Space", "Alt+Enter", "/", "ControlOrMeta+a");
  await app.type("11 kkwkwwkw");
  await app.expectReadout("11 kkwkwwkw");
  await app.expectStates("Solved", "Ready to answer");
});

test("a half-typed module is not solved, and a solved one takes no strike", async ({ app }) => {
  await app.open();
  await app.keys("8");
  await app.type("6 wkww");
  await app.keys("Alt+Enter");
  await app.expectStates("Being entered");
  await app.type("wwkk");
  await app.keys("ControlOrMeta+Enter", "Alt+Enter", "Alt+x");
  await app.expectStates("Solved");
  await expect(app.button("Strike")).toBeDisabled();
  await expect(app.page.getByRole("group", { name: "Strikes" })).toContainText("0");
});

test("Enter that is held on Submit is one strike", async ({ app, page }) => {
  await app.open(link(ANTS, { mode: "generated" }));
  await app.press("Module controls");
  await app.button("Submit").focus();
  for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(app.verdict).toHaveText("1 strike");
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 360, height: 640 },
]) {
  test(`the question comes into view at ${viewport.width} px`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    await app.open(link({ slug: "the-rule", read: "6 wkwwwwkk" }, { show: "answer" }));
    await app.press("Next line");
    await app.field.fill("11 kkwkwwkw");
    await expect(app.button("Another module")).toBeInViewport({ ratio: 1 });
    await expect(app.field).toBeInViewport();
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap that brings the question leaves the board where it is", async ({ app, page }) => {
    await app.open(link({ slug: "the-rule", read: "6 wkwwwwkk" }, { show: "answer" }));
    await app.press("Next line", "Read");
    await app.field.focus();
    const cell = app.board.getByRole("gridcell").nth(2);
    await cell.scrollIntoViewIfNeeded();
    const before = await cell.boundingBox();
    await cell.tap();
    await expect(page.getByRole("group", { name: "Same module or another" })).toBeVisible();
    expect(await cell.boundingBox()).toEqual(before);
    await app.press("Show solution");
    await expect(app.button("Another module")).toBeInViewport({ ratio: 1 });
  });
});
