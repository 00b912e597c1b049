// A whole bomb: its link, its rail, and the tabs that follow it.
import { ANTS, antsCases, bombLink, CRULE, DRACO, link } from "./support/cases.js";
import { expect, PHONE, test } from "./support/cellmate.js";

const MODULES = [ANTS, DRACO, antsCases[0]];
const WHOLE = bombLink(`${DRACO.bomb} strikes=1`, MODULES);

test("a link opens a whole bomb, and stores nothing while it is only looked at", async ({
  app,
}) => {
  await app.open(WHOLE);
  for (const [place, { slug, read, answer }] of MODULES.entries()) {
    await expect(app.modules.nth(place)).toHaveAttribute("data-on-bomb", slug);
    await app.modules.nth(place).click();
    await app.expectReadout(read);
    await expect(app.answer).toHaveCount(0);
    await app.press("Show solution");
    await app.expectAnswer(answer);
  }
  await app.reload();
  await app.expectAnswer(MODULES[2].answer);
  await app.expectStates("Answering", "Answering", "Answering");
  await expect(app.bomb).toHaveAttribute("data-edgework", `${DRACO.bomb} strikes=1`);
  expect(await app.storage()).toEqual({});
});

test("a link with an unknown module says so", async ({ app }) => {
  await app.open(bombLink(DRACO.bomb, [ANTS, { slug: "wires", read: "red" }]));
  await expect(app.alert).toContainText("“wires”");
  await expect(app.modules).toHaveCount(0);
});

test("one press makes a link's bomb the player's, and puts theirs away", async ({ app, page }) => {
  await app.open();
  await app.bombField.fill("AB1CD2 3");
  await app.follow(WHOLE);
  await expect(page.getByText("Not your bomb")).toBeVisible();
  await app.press("Make it my bomb");
  await expect(page.getByText("Not your bomb")).toHaveCount(0);
  await app.open();
  await expect(app.bombField).toHaveValue(`${DRACO.bomb} strikes=1`);
  await expect(app.modules).toHaveCount(3);
  await expect(page.getByRole("region", { name: "Past bombs" })).toContainText("AB1CD2");
});

test("Share bomb gives the edgework and every module", async ({ app }) => {
  await app.open();
  await app.bombField.fill(`${CRULE.bomb} 3B 2H [DVI, RJ]`);
  for (const { slug, read } of [CRULE, ANTS]) {
    await app.follow(link({ slug, read: "" }));
    await app.field.fill(read);
  }
  await app.press("Share bomb");
  const shared = bombLink(`${CRULE.bomb} 3B 2H [DVI, RJ]`, [CRULE, ANTS]);
  await expect.poll(() => app.clipboard()).toContain(shared);
});

test("each module keeps its name and its place, through switches and reloads", async ({ app }) => {
  await app.open(WHOLE);
  await app.press("Show solution", "Next line", "Next line", "Rename");
  await app.type("<b>Top left");
  await app.keys("Enter", "Alt+ArrowDown");
  await app.press("Solve");
  await app.keys("Alt+ArrowDown");
  await app.reload();
  await app.expectStates("Answering, 2 said", "Solving by hand", "Ready to answer");
  await app.keys("Alt+ArrowUp");
  await expect(app.button("Solve")).toHaveAttribute("aria-pressed", "true");
  await app.modules.getByText("<b>Top left").click();
  await expect(app.readBack.getByRole("listitem").nth(2)).toHaveAttribute("aria-current", "step");
});

test("New bomb puts the bomb away whole, undoably", async ({ app, page }) => {
  await app.open("#/the-crule");
  await app.bombField.fill(CRULE.bomb);
  await app.field.fill(CRULE.read);
  await app.press("New bomb");
  await expect(app.bombField).toBeEmpty();
  await expect(app.bombField).toBeFocused();
  await expect(app.modules).toHaveCount(0);
  await app.press("Undo");
  await app.expectBomb(CRULE.bomb);
  await app.expectReadout(CRULE.read);
  await app.button("New bomb").dblclick();
  await app.open("#/the-crule");
  await expect(app.field).toHaveValue("");
  await app.follow("#/");
  await page.getByRole("region", { name: "Past bombs" }).getByText(CRULE.bomb).click();
  await app.expectBomb(CRULE.bomb);
  await app.expectReadout(CRULE.read);
});

test("every tab on a bomb follows it live", async ({ app }) => {
  await app.open(link({ ...DRACO, bomb: undefined }, { show: "answer" }));
  const other = await app.newTab("#/");
  await other.bombField.fill(DRACO.bomb);
  await app.expectAnswer(DRACO.answer);
  await other.keys("Enter", "1");
  await other.type(ANTS.read);
  await app.expectStates("Answering", "Ready to answer");
  await app.press("Strike");
  await expect(other.page.getByRole("group", { name: "Strikes" })).toContainText("1");
  await other.expectStates("After a strike", "Ready to answer");
});

test("Lines to confirm reads the puzzle and its edgework back", async ({ app, page }) => {
  await app.open(link(DRACO));
  await app.press("Lines to confirm");
  const lines = page.getByRole("list", { name: "To confirm" });
  await expect(lines).toContainText("Serial number: G 8 2 D R 9");
  for (const value of DRACO.read.split(" ")) await expect(lines).toContainText(value);
  await expect(app.answer).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the rail is a strip above the board", async ({ app }) => {
    await app.open(WHOLE);
    const tops = await app.modules.evaluateAll((modules) =>
      modules.map((module) => module.getBoundingClientRect().top),
    );
    expect(Math.max(...tops) - Math.min(...tops)).toBeLessThan(10);
    await app.modules.nth(1).tap();
    await app.expectReadout(DRACO.read);
    await expect(app.board).toBeInViewport({ ratio: 0.99 });
  });
});

test("an example leads back to the player's bomb, if that has anything on it", async ({
  app,
  page,
}) => {
  await app.open("#/draco-plate");
  await expect(app.button("Save")).toHaveCount(0);
  await app.press("Try an example");
  await expect(page.getByText("This is an example")).toBeVisible();
  await expect(app.button(/my bomb$/)).toHaveCount(0);

  await app.open();
  await expect(app.button("Share bomb")).toHaveCount(0);
  await app.bombField.fill("AB1CD2 3");
  await app.press("Add a module", "The Rule", "Add a module", "Draco Plate", "Try an example");
  await expect(app.modules).toHaveCount(1);
  await app.press("Back to my bomb");
  await expect(app.bombField).toHaveValue("AB1CD2 3");
  await expect(app.modules.nth(1)).toHaveAttribute("aria-current", "true");
  await page.goBack();
  await expect(app.button("Back to my bomb")).toBeVisible();
});

test("the rail tells of a module that is worked out, after a reload too", async ({ app }) => {
  await app.open("#/the-rule?read=6+wkwwwwkk&mode=solve");
  await app.stepToTheEnd();
  await app.press("Add a module", "Draco Plate");
  await app.reload();
  await app.expectStates("Solved with help", "Being entered");
});
