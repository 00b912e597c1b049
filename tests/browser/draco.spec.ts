import { DRACO, link, usualDracoCases } from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";

const name = (index: number) => `${"ABCDEFGH"[index % 8]}${1 + (index >> 3)}`;

test("a plate and its edgework are entered by keys alone", async ({ app }) => {
  const [plate] = usualDracoCases;
  await app.open("#/draco-plate");
  await app.type(`${plate.read} ${plate.serial}`);
  await app.keys("Tab");
  await app.type(`${plate.ports}`);
  await app.expectReadout(plate.read);
  await app.expectBomb(plate.bomb);
  await app.keys("ControlOrMeta+Enter");
  await app.expectAnswer(plate.answer);
});

test("clicking a cell changes its number, and a tool places a colour", async ({ app, page }) => {
  await app.open(link(DRACO));
  await app.pick("H1");
  await expect(page.getByLabel("Number 1")).toHaveValue("133");
  await app.press("Cyan");
  await app.pick("F6");
  await app.expectReadout(DRACO.read.replace("132", "133").replace("E5", "F6"));
});

test("a plate is worked by hand, stage by stage", async ({ app }) => {
  await app.open(link(DRACO, { mode: "solve" }));
  await app.press("Mark");
  let before = DRACO.start.join("");
  for (const [stage, rows] of DRACO.stages.entries()) {
    const after = rows.join("");
    await app.pick(...[...after].flatMap((cell, at) => (cell === before[at] ? [] : [name(at)])));
    await app.press("Apply marks", "Check my work");
    await expect(app.advice).toContainText(stage < 2 ? "Right so far" : "Everything is right");
    before = after;
  }
});

test("voids and coloured cells can't be flipped, and right-click marks", async ({ app }) => {
  await app.open(link(DRACO, { mode: "solve" }));
  await app.pick("B1", "E5");
  await expect(app.button("Undo")).toBeDisabled();
  await app.cell("A1").click({ button: "right" });
  await app.expectCell("A1", "white, marked");
  await app.expectCell("B1", "void");
});

test("a wrong press is a strike, and keeps the progress", async ({ app }) => {
  await app.open(link(DRACO, { mode: "generated" }));
  const areas = [...DRACO.answer].map((cell) => (cell === "w" ? "Filled" : "Hollow"));
  const wrong = areas[3] === "Filled" ? "Hollow" : "Filled";
  await app.press("Module controls", ...areas.slice(0, 3), wrong);
  await expect(app.verdict).toHaveText("1 strike");
  await app.press(...areas.slice(3));
  await expect(app.verdict).toContainText("Solved");
});

test("a bare number sets the rule seed, and one in the edgework beats it", async ({ app }) => {
  await app.open(`#${DRACO.rule_seed}`);
  const bomb = `${DRACO.serial} ports=${DRACO.ports}`;
  await app.follow(link({ ...DRACO, bomb }, { show: "answer" }));
  await app.expectBomb(DRACO.bomb);
  await app.expectAnswer(DRACO.answer);
  await app.follow(link({ ...DRACO, bomb: `${bomb} seed=5` }));
  await app.expectBomb(`${bomb} seed=5`);
});

const PLATE = "51 122 255 71 214 34 32 77 G3 F4 B4";

for (const separator of ["Tab", "Space", "Enter"]) {
  test(`on the plate, ${separator} after each value gives one field each`, async ({
    app,
    page,
  }) => {
    await app.open("#/draco-plate");
    for (const value of PLATE.split(" ")) {
      await app.type(value.replace("G", "G "));
      await app.keys(separator);
    }
    await app.expectReadout(PLATE);
    await expect(page.getByLabel("Serial number")).toBeFocused();
  });
}

test("a number over 255 stays in its field, named, and shifts no other", async ({ app, page }) => {
  await app.open("#/draco-plate");
  await app.type(PLATE.replace("51", "265"));
  await expect(page.getByText("“265” is over 255")).toBeVisible();
  await expect(page.getByLabel("Number 1")).toHaveValue("265");
  await page.getByLabel("Number 1").fill("51");
  await app.expectReadout(PLATE);
});

test("Reset All clears a number that was refused, and its complaint", async ({ app, page }) => {
  await app.open("#/draco-plate");
  await app.type(PLATE.replace("51", "265"));
  await app.press("Reset All");
  await expect(page.getByLabel("Number 1")).toHaveValue("");
  await expect(page.getByText("is over 255")).toHaveCount(0);
});
