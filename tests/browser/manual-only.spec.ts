import type { Page } from "@playwright/test";
import { ANTS, DRACO, EXAMPLES, link } from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";
import { obey } from "./support/defuser.js";
import { workByHand } from "./support/expert.js";

const BY_HAND = { mode: "solve", help: "off" };
const badge = (page: Page) => page.locator("[data-manual-only]");

/** The whole document, less the board and the lines, which are the work itself. */
function documentWithoutWork(page: Page): Promise<string> {
  return page.evaluate(() => {
    const copy = document.body.cloneNode(true) as HTMLElement;
    for (const work of copy.querySelectorAll(".board, .read-back + p, .twitch ol")) work.remove();
    for (const lines of copy.querySelectorAll(".read-back, .press-strip")) lines.remove();
    return copy.outerHTML;
  });
}

for (const example of EXAMPLES) {
  test(`${example.slug}: worked by hand, read back, and passed by the module`, async ({
    app,
    page,
  }) => {
    await app.open(link(example, { ...BY_HAND, show: "answer" }));
    await expect(badge(page)).toBeInViewport();
    await workByHand(app, example);
    await expect(app.button(/solution|^Hint|^Check|one step|^Inspect|^Review/)).toHaveCount(0);
    await expect(page.getByRole("list", { name: "Stages" })).toBeHidden();
    await app.press("Use my answer");
    const lines = await app.lines();
    await expect(page.locator("[data-answer], [data-solved], [data-warning]")).toHaveCount(0);
    await app.press("Solved", "Review my work");
    await expect(app.advice).toHaveClass(/good/);

    const defuser = await app.newTab(link(example, { mode: "generated" }));
    await defuser.press("Module controls");
    await obey(defuser, example.slug, lines);
    await expect(defuser.verdict).toHaveText("Solved");
  });

  test(`${example.slug}: the document is the same for right work and wrong`, async ({
    app,
    page,
  }) => {
    await app.open(link(example, BY_HAND));
    await workByHand(app, example);
    const slip = example.slug === "the-rule" ? "Row 4 at 5" : "E4";
    const tool = { "the-crule": /^White$/, "langtons-ant": /^Purple$/ }[example.slug] ?? /^Flip$/;
    const seen = [];
    await app.press(tool);
    // A slip that is undone leaves the cursor and the tool as the slip does.
    for (const isUndone of [true, false]) {
      await app.pick(example.slug === "the-crule" ? await freeCell(page) : slip);
      // Either way there is then something to redo.
      await app.keys(...(isUndone ? [] : ["Alt+h"]), "Control+z");
      const work = [await app.labels(), await documentWithoutWork(page)];
      await app.press("Use my answer");
      await expect(app.readBack).toBeVisible();
      seen.push([...work, await documentWithoutWork(page)]);
      await app.press("Back to my work");
    }
    expect(seen[0][0]).not.toEqual(seen[1][0]);
    expect(seen[0].slice(1)).toEqual(seen[1].slice(1));
  });
}

/** The last cell of The cRule that is neither given nor white. */
async function freeCell(page: Page): Promise<string> {
  const label = await page
    .getByRole("gridcell", { name: /^Row \d at \d, (?!white)\w+$/ })
    .last()
    .getAttribute("aria-label");
  return `${label}`.split(",")[0];
}

test("a link holds for its tab, through other pages and a reload", async ({ app, page }) => {
  await app.open("#/?help=off");
  await expect(badge(page)).toBeVisible();
  await app.follow(link(DRACO, { show: "answer" }));
  await app.reload();
  await expect(badge(page)).toBeVisible();
  await expect(app.answer).toHaveCount(0);
  await expect(page.getByText("Voids:")).toHaveCount(0);

  const other = await app.newTab(link(DRACO, { show: "answer" }));
  await other.expectAnswer(DRACO.answer);
  await expect(badge(other.page)).toHaveCount(0);

  await app.press("Settings", "Manual only");
  await app.reload();
  await expect(app.button("Show solution")).toBeVisible();
});

test("the setting takes an answer off the page, in every tab", async ({ app }) => {
  await app.open(link(ANTS, { show: "answer" }));
  const other = await app.newTab("#/");
  await other.press("Settings", "Manual only");
  await expect(badge(app.page)).toBeVisible();
  await expect(app.answer).toHaveCount(0);
  await app.press("Solve");
  await app.keys("Control+Enter");
  expect(await app.lines()).toEqual(["Submit."]);
});

test("work that follows a look at the answer is not called by hand", async ({ app }) => {
  for (const verdict of ["Solved by hand", "Solved with help"]) {
    await app.open(link(ANTS, { mode: "solve" }));
    if (verdict.endsWith("help")) await app.noteReadBack();
    await workByHand(app, ANTS);
    await expect(app.verdict).toHaveText(verdict);
    await expect(app.modules.last().locator(".state")).toHaveText(verdict);
  }
});

test("a solved module shows its puzzle at one press", async ({ app }) => {
  await app.open(link(ANTS));
  const puzzle = await app.labels();
  await app.press("Show solution", "Solved", "Show the puzzle");
  await app.expectBoard(puzzle);
});
