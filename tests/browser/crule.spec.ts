import { CRULE, cRuleCases, link } from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";
import { COLORS } from "./support/defuser.js";

const SUITS: Record<string, string> = { s: "Spade", c: "Club", d: "Diamond", h: "Heart" };
const words = CRULE.read.split(" ");
const givens = [...words.slice(0, 4).join("")];
const symbols = new Map(words.slice(4).map((word) => [Number.parseInt(word, 10), word.slice(-2)]));
const NAMES = [8, 7, 6, 5].flatMap((width, row) =>
  Array.from({ length: width }, (_, place) => `Row ${row + 1} at ${place + 1}`),
);
const solution = [...CRULE.answer.replaceAll(" ", "")];

test("a puzzle is entered by mouse", async ({ app, page }) => {
  await app.open(link({ slug: CRULE.slug, read: "", bomb: CRULE.bomb }));
  await expect(page.locator(".guide")).toContainText("10 colours and 3 symbols");
  for (const [index, letter] of givens.entries()) {
    if (letter === ".") continue;
    await app.press(COLORS[letter]);
    await app.pick(NAMES[index]);
    await app.press(...[...(symbols.get(index + 1) ?? "")].map((suit) => SUITS[suit]));
  }
  await app.expectReadout(CRULE.read);
  await app.press("Show solution");
  await app.expectAnswer(CRULE.answer);
});

test("a puzzle is typed on the board, and asks for the serial number", async ({ app, page }) => {
  await app.open("#/the-crule");
  const symbol = (cell: number) => (symbols.has(cell) ? `=${symbols.get(cell)}` : "");
  await app.type(givens.map((letter, index) => letter + symbol(index + 1)).join(""));
  await app.expectReadout(CRULE.read);
  await expect(page.getByLabel("Port count")).toHaveCount(0);
  await page.getByLabel("Serial number").pressSequentially(CRULE.bomb);
  await app.keys("ControlOrMeta+Enter");
  await app.expectAnswer(CRULE.answer);
});

test("typing the free cells solves it, and the givens are locked", async ({ app }) => {
  await app.open(link(CRULE, { mode: "generated" }));
  const start = await app.labels();
  await app.press("Grey");
  await app.pick(NAMES[givens.findIndex((letter) => letter !== ".")]);
  await app.expectBoard(start);
  await app.pick(NAMES[givens.indexOf(".")]);
  await app.type(solution.filter((_, index) => givens[index] === ".").join(""));
  await expect(app.verdict).toHaveText("Solved");
});

test("three bits make a colour", async ({ app }) => {
  await app.open(link(cRuleCases[0], { mode: "solve" }));
  await app.pick("Row 1 at 1 in red");
  await expect(app.cell("Row 1 at 1")).toHaveAccessibleName(/red on/);
  await app.pick("Row 1 at 1 in green");
  await app.cell("Row 1 at 1 in blue").click({ button: "right" });
  await app.expectCell("Row 1 at 1", "yellow");
});

test("Check my work names a wrong rule entry with its channel", async ({ app }) => {
  await app.open(link(cRuleCases[0], { mode: "solve" }));
  // The red rule is 10, or 1010 in binary.
  const entries = app.board.getByRole("gridcell", { name: /^Red rule/ });
  await entries.nth(0).click();
  await app.press("Check my work");
  await expect(app.advice).toContainText("Right so far");
  await entries.nth(1).click();
  await app.press("Check my work");
  await expect(app.advice).toContainText(/red rule.*on and off/);
});

test("the solutions are counted and can be stepped through", async ({ app, page }) => {
  const [example] = cRuleCases;
  await app.open(link(example, { show: "answer" }));
  await expect(page.getByText(`Solution 1 of ${example.solutions}`)).toBeVisible();
  const first = (await app.answer.getAttribute("data-answer")) ?? "";
  await app.press("Next solution");
  await expect(app.answer).not.toHaveAttribute("data-answer", first);
  await app.press("Previous solution");
  await app.expectAnswer(first);
});

test("a generated puzzle can have exactly one solution", async ({ app, page }) => {
  await app.open(link({ slug: CRULE.slug }, { seed: 3 }));
  await app.press("Show solution", "Just the answer");
  await expect(app.button("Next solution")).toBeVisible();
  await page.getByRole("combobox", { name: "Solutions" }).selectOption("Exactly one");
  await app.press("Show solution", "Just the answer");
  await expect(app.answer).toBeVisible();
  await expect(app.button("Next solution")).toHaveCount(0);
});

test("the keys of the board enter a puzzle in the readout field too", async ({ app }) => {
  const symbol = (cell: number) => (symbols.has(cell) ? `=${symbols.get(cell)}` : "");
  await app.open();
  await app.keys("2");
  await expect(app.field).toBeFocused();
  await app.type(givens.map((letter, index) => letter + symbol(index + 1)).join(""));
  await app.expectReadout(CRULE.read);
});

test("asked for an answer that lacks the serial number, the keys go there", async ({ app }) => {
  await app.open("#/the-crule");
  await app.type(CRULE.read);
  await app.keys("ControlOrMeta+Enter");
  await expect(app.page.getByLabel("Serial number")).toBeFocused();
});

test("a cell has the read-back's name on the board, in every mode", async ({ app, page }) => {
  await app.open(link(CRULE));
  for (const name of ["Read", "Solve", "Show solution"]) {
    await app.press(name);
    await expect(app.cell("Row 4 at 5")).toBeVisible();
    await expect(page.locator(".board .coordinate")).toContainText(["1", "2", "3", "4"]);
    await expect(page.locator(".board text", { hasText: /^26$/ })).toHaveCount(0);
  }
});
