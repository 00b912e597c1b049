// The stages beside the board, and the way back to a slip.
import { EXAMPLES, link } from "./support/cases.js";
import { type Cellmate, expect, test } from "./support/cellmate.js";

const PLATE = {
  slug: "draco-plate",
  read: "1 183 173 234 96 124 154 9 G4 B4 E6",
  bomb: "LZ0VT7 ports=16",
};
const stages = (app: Cellmate) => app.page.getByRole("list", { name: "Stages" });
const present = (app: Cellmate) => stages(app).locator("[aria-current=step]");

/** Takes steps for as long as a stage is the present one, and gives the cells that they were about. */
async function stepThrough(app: Cellmate, stage: string): Promise<string[]> {
  return (await app.step(stage)).map(({ advice }) => advice.slice(0, 2));
}

test("a flip that was missed is named after the next stage, and can be gone back to", async ({
  app,
}) => {
  await app.open(link(PLATE, { mode: "solve" }));
  await stepThrough(app, "Cyan's flip");
  const life = await stepThrough(app, "Cyan's Life step");
  const magenta = (await stepThrough(app, "Magenta's flips")).slice(1);
  await app.press("Cyan's Life step");
  await expect(present(app)).toHaveText("Cyan's Life step");

  await app.pick(...life.filter((cell) => cell !== "G5"));
  const before = await app.labels();
  await app.pick(...magenta);
  const after = await app.labels();
  await app.reload();
  await app.press("Check my work");
  await expect(app.advice).toHaveText("The first mistake is in Cyan's Life step: G5 was missed.");
  await app.button("Go back to just before it").dblclick();
  await app.expectBoard(before);
  await app.press("Undo");
  await app.expectBoard(after);

  await app.press("Check my work");
  await app.button("Go back to just before it").press("Enter");
  await app.expectBoard(before);
  await expect(app.board).toBeFocused();
});

test("a slip of the finger costs no work, and one strike at most", async ({ app, page }) => {
  const slug = "game-of-life-cruel";
  await app.open(link({ slug }, { seed: 4 }));
  await app.pick("A1", "B1");
  const work = await app.labels();
  await app.press("Colours");
  await expect(page.getByText("Went back to an earlier move.")).toBeVisible();
  await app.keys("Control+z");
  await app.expectBoard(work);

  await app.press("Module controls");
  await app.button("Submit").dblclick();
  await expect(page.getByText("1 strike")).toBeVisible();
});

test("a stage that has not been reached gives nothing away", async ({ app }) => {
  await app.open(link(EXAMPLES[0], { mode: "solve" }));
  await expect(stages(app).getByRole("button")).toHaveText(["First Life", "Round 1", "Last Life"]);
  await expect(app.button("Last Life")).toBeDisabled();
  await app.press("Read");
  await expect(stages(app)).toBeHidden();
});

for (const example of EXAMPLES) {
  test(`${example.slug}: a read puzzle that is finished says so unasked`, async ({ app, page }) => {
    await app.open(link(example, { mode: "solve" }));
    await app.press("Hint");
    await expect(page.getByText("Press Hint again to see what to do.")).toBeVisible();
    await expect(app.verdict).toBeEmpty();
    await app.button("Do one step").press("Enter");
    await expect(app.button("Do one step")).toBeFocused();
    await expect(app.verdict).toBeEmpty();
    const unfinished = (await app.step()).slice(0, -1);
    expect(new Set(unfinished.map(({ verdict }) => verdict))).toEqual(new Set([""]));
    await expect(app.verdict).toHaveText("Solved with help");
    await expect(app.answer).toHaveCount(0);
  });
}

test("a lone stage is not listed, and nor is a lone tool", async ({ app }) => {
  await app.open("#/game-of-life-simple?read=white+D1+A3+B4");
  await expect(app.board).toBeVisible();
  await expect(app.button("Flip")).toHaveCount(0);
  await app.press("Solve");
  await expect(app.button("Flip")).toBeVisible();
  await expect(stages(app)).toHaveCount(0);
});
