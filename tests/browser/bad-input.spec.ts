import {
  ANTS,
  type Case,
  CRULE,
  cRuleCases,
  DRACO,
  endlessAnts,
  link,
  namedBombLink,
  READ_EXAMPLES,
} from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";

const misread = (example: Case, from: string | RegExp, to: string) => ({
  ...example,
  read: example.read.replace(from, to),
});
const [crule] = cRuleCases;

const UNANSWERABLE: [string, Case, RegExp][] = [
  ["an unknown word", misread(ANTS, "B2E", "banana"), /banana/],
  ["no ants", misread(ANTS, / A2E.*/, ""), /ants are missing/],
  ["six ants", misread(ANTS, /$/, " C3N C4N"), /five/],
  ["endless ants", { ...ANTS, read: endlessAnts[0] }, /endless/],
  ["a readout over the limit", { ...ANTS, read: "w".repeat(10_001) }, /10,000/],
  ["a missing symbol", misread(crule, " 24=hs", ""), /red/i],
  ["a symbol on black", misread(crule, "24=", "15="), /15/],
  ["two symbols for a channel", misread(crule, "24=", "7="), /green/i],
  ["a short serial number", { ...CRULE, bomb: "AB1C" }, /serial/i],
  ["a number over 255", misread(DRACO, "202", "302"), /302/],
  ["a coordinate off the grid", misread(DRACO, "B3", "J3"), /J3/i],
  ["too few numbers", misread(DRACO, "202 ", ""), /number/i],
  ["too many coordinates", misread(DRACO, /$/, " A1"), /coordinate/i],
];

test("a link without an answer names the cause", async ({ app }) => {
  await app.open();
  for (const [what, puzzle, cause] of UNANSWERABLE) {
    await app.follow(link(puzzle, { show: "answer" }));
    await expect(app.alert, what).toContainText(cause);
    await expect(app.answer, what).toHaveCount(0);
  }
});

test("a puzzle that the module can't draw is solved with a warning", async ({ app }) => {
  await app.open(link(misread(ANTS, "A2E", "A1E"), { show: "answer" }));
  await expect(app.warning).toContainText("A1");
  await expect(app.answer).toBeVisible();
  await expect(app.alert).toHaveCount(0);
});

for (const example of READ_EXAMPLES) {
  test(`${example.slug}: half a readout is calm until help is asked for`, async ({ app }) => {
    const half = example.read.slice(0, Math.min(14, example.read.length / 2));
    await app.open(link({ ...example, read: "" }));
    await app.field.pressSequentially(half);
    await expect(app.alert).toHaveCount(0);
    await app.press("Hint");
    await expect(app.alert).toBeVisible();
    await app.reload();
    await expect(app.field).toHaveValue(half);
  });
}

test("a bad paste points at the word, and Undo brings the puzzle back", async ({ app }) => {
  await app.open(link(ANTS));
  await app.field.selectText();
  await app.paste("wkwkk oops");
  await expect(app.alert.locator("mark")).toHaveText("oops");
  await app.press("Undo");
  await app.expectReadout(ANTS.read);
});

test("text from a link, a field or a save stays text", async ({ app, page }) => {
  const markup = `"><i/id=made>`;
  const made = page.locator("#made");
  await app.open(`#/${encodeURIComponent(markup)}`);
  await expect(made).toHaveCount(0);
  for (const { slug, read } of READ_EXAMPLES) {
    for (const more of [{ read: markup }, { read, bomb: markup }, { seed: markup }]) {
      await app.follow(link({ slug }, more));
      await expect(made).toHaveCount(0);
    }
    await app.field.fill(markup);
  }
  await app.bombField.fill(markup);
  await app.open();
  await expect(app.recent.nth(2)).toBeVisible();
  await expect(made).toHaveCount(0);
  await app.follow(namedBombLink("G82DR9", [markup, markup, markup]));
  await app.pick("C3");
  await app.open();
  await expect(app.recent).toContainText([markup, markup, markup]);
  await expect(made).toHaveCount(0);
});
