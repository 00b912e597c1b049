// Storage that is full, blocked or damaged.
import type { Page } from "@playwright/test";
import { ANTS, link } from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";
import { open } from "./support/studio.js";

const SOLVE = link(ANTS, { mode: "solve" });

function fillStorage() {
  let taken = 0;
  for (let size = 1 << 23; size >= 1; size >>= 1) {
    try {
      localStorage.setItem("filler", "x".repeat(taken + size));
      taken += size;
    } catch {
      // A smaller piece may still fit.
    }
  }
}

const freeStorage = () => localStorage.removeItem("filler");

/** Lists the kind of each question that the browser asks, and says yes to it. */
function questions(page: Page): string[] {
  const kinds: string[] = [];
  page.on("dialog", (dialog) => {
    kinds.push(dialog.type());
    dialog.accept();
  });
  return kinds;
}

test("the browser asks before a reload loses work, until there is room again", async ({
  app,
  page,
}) => {
  const asked = questions(page);
  await app.open(SOLVE);
  await page.evaluate(fillStorage);
  await app.pick("C3");
  await app.press("Shrink this notice");
  await expect(app.notices).toHaveText("Your latest work isn't saved");
  await app.reload();
  expect(asked).toEqual(["beforeunload"]);

  await app.pick("E5");
  await expect(app.notices).toContainText("isn't saved");
  await page.evaluate(freeStorage);
  await expect(app.notices).toBeEmpty();
  await app.reload();
  await app.expectCell("E5", "white");
  expect(asked).toHaveLength(1);
});

test("candidates make way for stars", async ({ app, page }) => {
  await open(page, { rules: "32x32 R Y B P rows columns" });
  await app.press("24 more");
  await expect(app.button(/^Candidate /)).toHaveCount(25);
  await page.evaluate(fillStorage);
  for (let stars = 1; stars <= 3; stars++) {
    await app.press("New grid");
    await expect(app.button(/^Candidate /)).toHaveCount(25 + stars);
    await app.press("Star candidate 1");
  }
  await expect(app.notices).toBeEmpty();
  await app.reload();
  await expect(page.getByRole("button", { name: /^Star/, pressed: true })).toHaveCount(3);
});

test("two tabs keep their own moves, when one's had no room", async ({ app, page }) => {
  await app.open(SOLVE);
  await app.pick("C3");
  const other = await app.newTab(page.url());
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException("Storage is full", "QuotaExceededError");
    };
    addEventListener("storage", () => Object.assign(Storage.prototype, { setItem }));
  });
  await app.pick("E5");
  await expect(app.notices).toContainText("Storage is full");
  await other.pick("E1");
  await expect(app.notices).toHaveText(/^Another tab .* Both versions are kept/);
  for (const [tab, own, others] of [
    [app, "E5", "E1"],
    [other, "E1", "E5"],
  ] as const) {
    await tab.reload();
    await tab.expectCell(own, "white");
    await tab.expectCell(others, "black");
  }
});

test("edgework that has no room reaches the other tabs, old and new", async ({ app, page }) => {
  await app.open();
  await app.bombField.fill("G82DR9");
  const other = await app.newTab("#/");
  await page.evaluate(fillStorage);
  await app.bombField.fill("G82DR9 3B 2H");
  await expect(other.bombField).toHaveValue("G82DR9 3B 2H");
  await expect((await app.newTab("#/")).bombField).toHaveValue("G82DR9 3B 2H");
  await page.evaluate(freeStorage);
  for (const tab of [app, other]) await expect(tab.notices).toBeEmpty();
});

test("New bomb loses nothing when storage is full", async ({ app, page }) => {
  await app.open(SOLVE);
  await app.pick("C3");
  await page.evaluate(fillStorage);
  await app.press("New bomb");
  await app.reload();
  await app.recent.getByText("Game of Ants").click();
  await app.expectCell("C3", "white");
});

test("blocked storage is reported, and the page works", async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await app.open(SOLVE);
  await app.pick("C3");
  await expect(app.notices).toContainText("blocks storage, so your work isn't saved");
  await app.press("Show solution");
  await app.expectAnswer(ANTS.answer);
});

const SPOILED: [string, (save: string) => string, RegExp][] = [
  ["damaged", (save) => save.slice(0, -20), /Game of Ants can't be read/],
  ["newer", (save) => JSON.stringify({ ...JSON.parse(save), version: 999 }), /newer version/],
];

for (const [what, spoil, notice] of SPOILED) {
  test(`a ${what} save is named, and left alone until it is removed`, async ({ app, page }) => {
    await app.open(SOLVE);
    await app.pick("C3");
    const stored = Object.entries(await app.storage());
    const [[key, save]] = stored.filter(([key]) => key.includes(ANTS.slug));
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, spoil(save)]);
    await app.reload();
    await expect(app.notices).toContainText(notice);
    await app.pick("E5");
    await app.expectCell("E5", "white");
    expect((await app.storage())[key]).toBe(spoil(save));

    await app.follow("#/");
    const card = page.getByRole("region", { name: "Can't be read" });
    await expect(card).toContainText("Game of Ants");
    await card.getByRole("button", { name: "Remove" }).click();
    await expect(card).toHaveCount(0);
    expect(await app.storage()).not.toHaveProperty([key]);
    await app.press("Undo");
    await expect(card).toBeVisible();
  });
}
