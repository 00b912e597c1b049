// What many saves cost: a page change, a key typed in another tab, an import and a clearing.
import { type Browser, expect, type Page, test } from "@playwright/test";
import {
  ANTS,
  bombLink,
  DRACO,
  EXAMPLES,
  link,
  median,
} from "../../tests/browser/support/cases.js";
import { Cellmate } from "../../tests/browser/support/cellmate.js";

const SAVES = 2_000;
const IMPORTED = 5_000;
const LIMIT = 2.5;
const MOST_SECONDS = 6;
const ROUNDS = 21;
const PUZZLE = link(ANTS);

type Item = [key: string, text: string];

declare global {
  var eventStart: number;
  var hearingTime: number;
}

/** Past bombs of five modules each. They are copies of one that the page itself has saved. */
async function pastBombs(browser: Browser, puzzles: number): Promise<Item[]> {
  const app = new Cellmate(await browser.newPage());
  await app.open(bombLink(DRACO.bomb, [...EXAMPLES.slice(0, 3), ANTS, DRACO]));
  await app.press("Solve", "Do one step", "Do one step", "Show solution", "Solved");
  const original = Object.entries(await app.storage());
  await app.page.close();
  return Array.from({ length: puzzles / 5 }, (_, copy) => {
    const renumber = (id: string) => id.slice(0, -4) + `${copy}`.padStart(4, "0");
    const copied = (text: string) => text.replace(/(?<=[":])[0-9a-f]{16}\b/g, renumber);
    return original.map(([key, text]): Item => [copied(key), copied(text)]);
  }).flat();
}

/** A window's listeners run in the order they were added, so this goes in before the page's own. */
function noteEventStarts() {
  for (const event of ["hashchange", "storage"]) {
    addEventListener(event, () => {
      globalThis.eventStart = performance.now();
    });
  }
}

async function openWith(browser: Browser, items: Item[], hash: string): Promise<Cellmate> {
  const app = new Cellmate(await (await browser.newContext()).newPage());
  await app.page.addInitScript(noteEventStarts);
  await app.open();
  await app.page.evaluate((items) => {
    for (const [key, text] of items) localStorage.setItem(key, text);
  }, items);
  await app.open(hash);
  return app;
}

/** The page's script, and then the frame that draws it, without the wait between the two. */
function changePage(page: Page, hash: string): Promise<number> {
  return page.evaluate(async (hash) => {
    await new Promise((done) => setTimeout(done, 100));
    location.hash = hash;
    await new Promise((done) => addEventListener("hashchange", done, { once: true }));
    const script = performance.now() - eventStart;
    await new Promise(requestAnimationFrame);
    const frameStart = performance.now();
    await new Promise((done) => setTimeout(done));
    return script + performance.now() - frameStart;
  }, hash);
}

function timeStorageEvents() {
  addEventListener("storage", () => {
    globalThis.hearingTime += performance.now() - eventStart;
  });
}

/** The second's time over the first's. They take turns, so that a busy moment slows both. */
async function compare(what: string, measures: (() => Promise<number>)[]) {
  const times: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, measure] of measures.entries()) times[index].push(await measure());
  }
  const [few, many] = times.map(median);
  const [before, after, ratio] = [few, many, many / few].map((figure) => figure.toFixed(2));
  console.log(`${what}: ${before} ms with no saves, ${after} with ${SAVES}: ${ratio} times`);
  return many / few;
}

test("a page change", async ({ browser }) => {
  const none = await openWith(browser, [], "#/");
  const many = await openWith(browser, await pastBombs(browser, SAVES), "#/");
  await expect(many.recent).not.toHaveCount(0);
  const going = (from: string, to: string, apps: Cellmate[]) =>
    apps.map((app) => async () => {
      await app.follow(from);
      return changePage(app.page, to);
    });
  const ratios = [
    await compare("From home to a puzzle", going("#/", PUZZLE, [none, many])),
    await compare("From one puzzle to another", going(link(DRACO), PUZZLE, [none, many])),
    await compare("From a puzzle to home", going(PUZZLE, "#/", [none, many])),
  ];
  expect(Math.max(...ratios)).toBeLessThanOrEqual(LIMIT);
});

for (const [where, hash] of [
  ["home", "#/"],
  ["a puzzle", link({ slug: DRACO.slug, read: DRACO.read })],
]) {
  test(`a key typed in another tab, as heard on ${where}`, async ({ browser }) => {
    const keys = ANTS.read.slice(0, 11);
    const measures = [];
    for (const items of [[], await pastBombs(browser, SAVES)]) {
      const app = await openWith(browser, items, hash);
      await app.page.evaluate(timeStorageEvents);
      const other = await app.newTab(`#/${ANTS.slug}?read=`);
      await other.field.focus();
      measures.push(async () => {
        await app.page.evaluate(() => {
          globalThis.hearingTime = 0;
        });
        await other.page.keyboard.type(keys, { delay: 30 });
        for (const _ of keys) await other.page.keyboard.press("Backspace", { delay: 30 });
        return (await app.page.evaluate(() => hearingTime)) / (2 * keys.length);
      });
    }
    const ratio = await compare(`A key in another tab, heard on ${where}`, measures);
    expect(ratio).toBeLessThanOrEqual(LIMIT);
  });
}

test("an import, and clearing in bulk", async ({ browser }) => {
  const items = await pastBombs(browser, IMPORTED);
  const file = [
    ["cellmate-backup", "2"],
    ...items.map(([key, text]) => [key.replace("cellmate:", ""), text]),
  ];
  const buffer = Buffer.from(JSON.stringify(file));
  const app = await openWith(browser, [], "#/");
  const time = async (what: string, action: () => Promise<void>, outcome: RegExp) => {
    const start = performance.now();
    await action();
    await app.notices.getByText(outcome).waitFor();
    const seconds = (performance.now() - start) / 1000;
    const notice = await app.notices.locator("p").first().innerText();
    console.log(`${what}: ${seconds.toFixed(2)} s. ${notice}`);
    expect.soft(seconds, what).toBeLessThanOrEqual(MOST_SECONDS);
  };
  const importer = app.page.getByLabel("Import saves");
  const upload = () => importer.setInputFiles({ name: "saves.json", mimeType: "", buffer });
  await time(`Importing ${IMPORTED}`, upload, /Imported/);
  await time("Clear finished", () => app.press("Clear finished"), /Removed [\d,]+ puzzles/);
  await time("Clear past bombs", () => app.press("Clear past bombs"), /Removed [\d,]+ bombs/);
  await time("Empty the bin", () => app.press("Empty the bin"), /Emptied/);
});
