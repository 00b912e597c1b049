// Links and the page's attributes, which bookmarks and chat bots rely on.
import {
  ANTS,
  antsCases,
  canonicalCases,
  dracoCases,
  EXAMPLES,
  link,
  uniqueCRuleCases,
} from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";

/** Of a Twitch Plays line, `[data-bomb]` has the serial number and the port count. */
function shortForm(bomb: string): string {
  if (!bomb.includes("//")) return bomb;
  const ports = [...bomb.matchAll(/\[(.*?)\]/g)].flatMap(([, plate]) =>
    plate === "Empty" ? [] : plate.split(","),
  );
  return `${bomb.split("// ").at(-1)?.slice(0, 6)} ports=${ports.length}`;
}

for (const cases of [antsCases, uniqueCRuleCases, dracoCases, ...canonicalCases]) {
  test(`${cases[0].slug}: links show the module's answers, and store nothing`, async ({ app }) => {
    await app.open();
    for (const recorded of cases.slice(0, 15)) {
      await app.follow(link(recorded, { show: "answer" }));
      await app.expectAnswer(recorded.answer);
      await app.expectReadout(recorded.read);
      if (recorded.bomb) await app.expectBomb(shortForm(recorded.bomb));
      await expect(app.warning.or(app.alert)).toHaveCount(0);
    }
    expect(await app.storage()).toEqual({});
  });
}

for (const { slug } of EXAMPLES) {
  test(`${slug}: Share writes a generated puzzle out in full`, async ({ app }) => {
    await app.open(link({ slug }, { seed: 4, show: "answer" }));
    const read = (await app.readout.getAttribute("data-readout")) ?? "";
    const answer = (await app.answer.getAttribute("data-answer")) ?? "";
    await app.press("Share");
    await expect.poll(() => app.clipboard()).toContain(link({ slug, read: read || undefined }));
    const shared = await app.clipboard();
    expect(shared).not.toMatch(/[?&](seed|show)=/);
    await app.open(shared);
    await app.press("Show solution");
    await app.expectAnswer(answer);
  });
}

test("a link reveals nothing unasked, and the home page has no result", async ({ app }) => {
  await app.open(link(ANTS, { show: "answer" }));
  await app.follow(link(antsCases[0]));
  await app.expectReadout(antsCases[0].read);
  await expect(app.answer).toHaveCount(0);
  await app.follow("#/");
  await expect(app.readout.or(app.answer).or(app.bomb).or(app.alert)).toHaveCount(0);
});

test("a link overwrites no work, and Back returns to it", async ({ app, page }) => {
  await app.open(link(ANTS, { mode: "solve" }));
  await app.pick("C3");
  const saved = await app.storage();
  await app.follow(link(antsCases[0]));
  await app.pick("C3");
  expect(await app.storage()).toMatchObject(saved);
  await page.goBack();
  await app.expectReadout(ANTS.read);
  await app.expectCell("C3", "white");
});

test("an unknown page says so, and lists the puzzles", async ({ app, page }) => {
  await app.open("#/game-of-aunts");
  await expect(page.getByRole("main")).toContainText("no page called “game-of-aunts”");
  await expect(page.getByRole("heading", { name: "Game of Ants" })).toBeVisible();
});
