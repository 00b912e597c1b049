import type { Page } from "@playwright/test";
import axe from "axe-core";
import { ANTS, bombLink, DRACO, dracoCases, EXAMPLES, link } from "./support/cases.js";
import { expect, PHONE, test } from "./support/cellmate.js";
import { ansi, pick, plain, unsettled } from "./support/logs.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** A theme changes only colours, so only the rules that look at those are run in both. */
const RULES_BY_THEME = {
  dark: { runOnly: ["color-contrast", "link-in-text-block"] },
  light: {},
};

/** Audits the page as it stands, in both themes. */
async function audit(page: Page, state: string) {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(async (rules) => {
      // Colours that are still fading would be measured halfway.
      for (const own of document.getAnimations()) if (own instanceof CSSTransition) own.finish();
      const { run } = Reflect.get(window, "axe") as typeof axe;
      const { violations } = await run({ ...rules, resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    }, RULES_BY_THEME[colorScheme]);
    expect.soft(found, `${state}, ${colorScheme}`).toEqual([]);
  }
}

for (const example of EXAMPLES) {
  test(`${example.slug} passes axe in every mode`, async ({ app, page }) => {
    await app.open(link({ slug: example.slug, read: "oops" }));
    await app.press("Rules");
    await audit(page, "Read, with an alert and the rules");
    await app.follow(link(example, { mode: "solve" }));
    await app.press("Do one step", "Save");
    await audit(page, "Solve");
    await app.press("Show solution");
    await app.keys("Space");
    await audit(page, "the solution");
    await app.follow(link(example, { mode: "generated" }));
    await app.press("Module controls", /^(Submit|Hollow)$/);
    await audit(page, "the module, after a strike");
  });
}

test("color-grid passes axe in every mode", async ({ app, page }) => {
  const slug = "color-grid";
  await app.open(link({ slug }, { rules: "oops" }));
  await app.press("Rules");
  await audit(page, "Read, with an alert and the rules");
  await app.open(link({ slug }, { mode: "solve", show: "answer" }));
  await app.answer.waitFor();
  await audit(page, "a grid that was found");
  await app.press("Design", "Star candidate 1", "4×4 block");
  await audit(page, "a design, with the quotas of a block");
  for (const name of ["Look", "Export"]) {
    await page.getByRole("tab", { name }).click();
    await audit(page, name);
  }
  await app.press("Make it");
  await audit(page, "Make it");
  await app.press("Close");
  await app.press("The Program", "Step forward");
  await audit(page, "The Program");
  await app.open(link({ slug }, { rules: "6x6 N:hv=20 C<=20 K apart=NK ~rows", show: "answer" }));
  await page.getByRole("button", { name: "Take it" }).waitFor();
  await audit(page, "a layout with no grid");
  await app.press("Start from what I have");
  await audit(page, "its form");
  await page.keyboard.press("Escape");
  await app.open(link({ slug }, { mode: "generated", seed: 1 }));
  await app.press("Hint");
  await audit(page, "a generated puzzle");
  await app.press("Show solution");
  await audit(page, "its solution");
});

test("a film passes axe", async ({ app, page }) => {
  await app.open(link({ slug: DRACO.slug }, { watch: "solution" }));
  await app.press("Cell by cell");
  await audit(page, "a reason");
  await page.getByRole("slider", { name: "Frame" }).press("End");
  await audit(page, "the end");
});

test("a whole bomb passes axe", async ({ app, page }) => {
  await app.open(bombLink(`${DRACO.bomb} // 7.5V`, [DRACO, ...EXAMPLES]));
  await app.press("Show solution", "Next line", "Strike", "Lines to confirm", "Form", "Rename");
  await audit(page, "a strike, the form and a name");
  await app.field.fill(dracoCases[1].read);
  await audit(page, "the question after a changed readout");
  await app.press("Same module", "Solved", "Add a module");
  await audit(page, "the kinds of module");
  await app.press("Remove the module", "New bomb", "Settings");
  await audit(page, "past bombs, the bin and the settings");
});

test("the other pages pass axe", async ({ app, page }) => {
  await app.open(link(ANTS));
  await app.pick("A1");
  await app.follow("#/");
  await audit(page, "home");
  await app.keys("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toBeVisible();
  await audit(page, "the keys");
  await app.open("#/log");
  await audit(page, "logs");
  await pick(page, plain + unsettled + ansi);
  await page.locator(".module summary").click();
  await audit(page, "a log's report");
  await app.follow("#/practice");
  await audit(page, "practice");
});

test("a lesson, its ending, the records and a drill pass axe", async ({ app, page }) => {
  await app.open("#/practice/the-crule/the-rule");
  await app.stepToTheEnd();
  await audit(page, "a lesson that is won");
  await app.follow("#/the-crule?day=2027-01-04");
  await app.stepToTheEnd();
  await audit(page, "a daily puzzle that is won");
  await app.go("Lessons, drills and records");
  await audit(page, "a path");
  await app.go("Filling a channel");
  await app.press("Check");
  await audit(page, "a drill");
});

test("the mistakes, their questions, the calendar and a replay pass axe", async ({ app, page }) => {
  await app.open("#/practice/game-of-ants/drill/life");
  await app.press("Check");
  for (const place of ["mistakes", "mistakes/all", "day/2026-12-30"]) {
    await app.follow(`#/practice/${place}`);
    await audit(page, place);
  }
  await app.follow("#/the-rule?day=2027-01-04");
  await app.stepToTheEnd();
  await app.press("Replay");
  await audit(page, "a replay");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the folded header passes axe", async ({ app, page }) => {
    await app.open(link(ANTS));
    await audit(page, "closed");
    await app.press("Menu");
    await audit(page, "open");
  });
});
