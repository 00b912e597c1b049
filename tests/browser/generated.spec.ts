// Generated puzzles, with the page's tools and on the module's own controls.
import { ANTS, EXAMPLES, link } from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";
import { obey } from "./support/defuser.js";

for (const { slug } of EXAMPLES) {
  for (const seed of [1, 2]) {
    test(`${slug} ${seed}: following the read-back passes on the module`, async ({ app }) => {
      await app.open(link({ slug }, { seed }));
      await app.press("Module controls");
      const lines = await app.noteReadBack();
      await expect(app.verdict).toBeEmpty();
      await obey(app, slug, lines);
      await expect(app.verdict).toHaveText("Solved");
    });
  }

  test(`${slug}: one seed gives one puzzle, and New puzzle another`, async ({ app }) => {
    // A puzzle with no readout is its edgework.
    const puzzle = () =>
      app.readout.evaluate(
        (card) =>
          `${card.dataset.readout} ${card.querySelector<HTMLElement>("[data-edgework]")?.dataset.edgework}`,
      );
    await app.open(link({ slug }, { seed: 7 }));
    const first = await puzzle();
    await app.open(link({ slug }, { seed: 7 }));
    expect(await puzzle()).toBe(first);
    // In Langton's Ant, N paints a cell brown.
    await (slug === "langtons-ant" ? app.press("New puzzle") : app.keys("n"));
    await expect.poll(puzzle).not.toBe(first);
    await expect(app.button("Generated")).toHaveAttribute("aria-pressed", "true");
  });
}

test("the work is solved exactly while cells, ants and exits are right", async ({ app, page }) => {
  const solved = page.locator("[data-solved]");
  await app.open(link(ANTS, { mode: "generated" }));
  await app.pick(..."B1 C1 A2 C2 D2 E2 A3 B3 D3 E3 E4 B5 D5".split(" "));
  await app.pick("A2");
  await app.keys("s", "a");
  await app.pick("A2");
  // These are not the ants that end up there, which must not matter.
  const walks = { 2: "wdda", 3: "sad", 4: "dww" };
  for (const [ant, way] of Object.entries(walks)) await app.keys(ant, ...way, "Escape");
  await expect(solved).toHaveCount(1);
  await app.pick("Exit, west side, row 3");
  await expect(solved).toHaveCount(0);
  await app.press("Undo");
  await expect(solved).toHaveCount(1);
  await app.cell("E2").click({ modifiers: ["Shift"] });
  await expect(solved).toHaveCount(0);
  await expect(app.verdict).toHaveText("Solved");
});

test("the ant button places, turns and removes, and an arrow faces it", async ({ app }) => {
  await app.open(link(ANTS, { mode: "generated" }));
  await app.press("Module controls", "Clear", /^Ant button/);
  await app.pick("C3");
  await expect(app.cell("C3")).toHaveAccessibleName(/black, ant.* facing north/);
  await app.press(/^Ant button/);
  await app.pick("C3");
  await expect(app.cell("C3")).toHaveAccessibleName(/black, ant.* facing east/);
  await app.pick("C3");
  await app.expectCell("C3", "black");
  await app.press("Blinking button");
  await app.pick("C3", "Exit, west side, row 1");
  await app.expectCell("C3", "white");
  await expect(app.button("Ant button, facing west")).toHaveAttribute("aria-pressed", "true");
});

test("on the module only Submit judges, with strikes", async ({ app }) => {
  await app.open(link(ANTS, { mode: "generated" }));
  await app.press("Module controls", "Submit");
  await expect(app.verdict).toHaveText("1 strike");
  await app.press("Reset");
  await obey(app, ANTS.slug, (await app.noteReadBack()).slice(0, -1));
  await expect(app.verdict).toHaveText("1 strike");
  await app.press("Submit");
  await expect(app.verdict).toContainText("Solved");
});

test("the player can ask for a number of ants", async ({ app, page }) => {
  await app.open("#/game-of-ants");
  await app.press("Generated");
  for (const ants of [2, 5]) {
    await page.getByRole("combobox", { name: "Ants" }).selectOption(`${ants}`);
    await expect(app.board.getByRole("gridcell", { name: /ant \d/ })).toHaveCount(ants);
  }
});

test("the clock runs from the first move until the solution shows", async ({ app, page }) => {
  await app.stopTheClock();
  await app.open(link({ slug: "game-of-ants" }, { seed: 1 }));
  await page.clock.runFor(9_000);
  await expect(page.getByRole("timer")).toHaveText("0:00");
  await app.pick("A1");
  await page.clock.runFor(61_000);
  await expect(page.getByRole("timer")).toHaveText(/^1:/);
  await app.press("Show solution");
  const time = await page.getByRole("timer").innerText();
  await page.clock.runFor(5_000);
  await expect(page.getByRole("timer")).toHaveText(time);
});
