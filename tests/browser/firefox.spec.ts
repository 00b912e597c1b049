// A tour of every page in Firefox.
import { resolve } from "node:path";
import { expect } from "@playwright/test";
import { skipsFirefox } from "./support/browsers.js";
import { ANTS, bombLink, DRACO, EXAMPLES, link } from "./support/cases.js";
import { type Tab, test } from "./support/firefox.js";
import { SMALL } from "./support/studio.js";

test.skip(skipsFirefox, "Firefox is not installed.");

const PUZZLE_COUNT = [...EXAMPLES, "color-grid"].length;

/** Everything on the board, as a screen reader would say it. */
const labels = ({ page }: Tab) =>
  page.$$eval("[role=gridcell]", (cells) => cells.map((cell) => cell.ariaLabel));

async function expectHelpToMove(tab: Tab) {
  await tab.count("[role=gridcell]").toBeGreaterThan(0);
  const before = await labels(tab);
  await tab.press("Do one step");
  await expect.poll(() => labels(tab)).not.toEqual(before);
}

/** The colors on Color Grid's canvas, each as six hex digits. */
const canvasColors = ({ page }: Tab) =>
  page.$eval("#board canvas", (canvas) => {
    const image = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new DataView(image?.data.buffer ?? new ArrayBuffer(0));
    const colors = new Set<number>();
    for (let at = 0; at < pixels.byteLength; at += 4) colors.add(pixels.getUint32(at) >>> 8);
    return [...colors].map((color) => color.toString(16).padStart(6, "0"));
  });

const CLASSIC_COLORS = ["db402e", "f4c430", "2f6fdb", "8c4fc9"];

test("the home page lists the puzzles, and takes a rule seed", async ({ tab }) => {
  await tab.open();
  await tab.count(".tile").toBe(PUZZLE_COUNT);
  await tab.open("#123");
  await tab.fill('[aria-label="Bomb"]', "AB1CD2 ports=1");
  await tab.click('.tile[href="#/draco-plate"]');
  await tab.attribute("data-bomb").toContain("seed=123");
});

test("an unknown address is told of", async ({ tab }) => {
  await tab.open("#/nowhere");
  await tab.text("main").toContain("nowhere");
});

test("a board takes clicks, and the work is kept", async ({ tab }) => {
  await tab.open(link(ANTS));
  await tab.attribute("data-readout").toBe(ANTS.read);
  await tab.click('[aria-label^="A1,"]');
  const changed = ANTS.read.replace("w", "k");
  await tab.attribute("data-readout").toBe(changed);
  await tab.page.reload();
  await tab.attribute("data-readout").toBe(changed);
});

for (const example of EXAMPLES) {
  test(`${example.slug} is read, solved and played, each with its solution`, async ({ tab }) => {
    await tab.open(link(example, { show: "answer" }));
    await tab.attribute("data-readout").toBe(example.read);
    await tab.attribute("data-answer").toBe(example.answer);

    await tab.open(link(example, { mode: "solve" }));
    await expectHelpToMove(tab);
    await tab.press("Show solution");
    await tab.attribute("data-answer").toBe(example.answer);

    await tab.open(link({ slug: example.slug }, { mode: "generated", seed: 1 }));
    await tab.text("[role=timer]").toMatch(/\d:\d\d/);
    await expectHelpToMove(tab);
    await tab.press("Show solution");
    await tab.attribute("data-answer").not.toBe("");
  });
}

test("a whole bomb goes from module to module", async ({ tab }) => {
  await tab.open(bombLink(`${DRACO.bomb}`, [DRACO, ANTS]));
  await tab.count("[data-on-bomb]").toBe(2);
  await tab.press("Show solution");
  await tab.attribute("data-answer").toBe(DRACO.answer);
  await tab.press("Solved");
  await tab.text("[data-on-bomb] .state").toBe("Solved\nReady to answer");
  await tab.press("Game of Ants");
  await tab.attribute("data-readout").toBe(ANTS.read);
});

test("an empty bomb shows its edgework", async ({ tab }) => {
  await tab.open(bombLink("AB1CD2", []));
  await tab.value('[aria-label="Bomb"]').toBe("AB1CD2");
  await tab.count("[data-on-bomb]").toBe(0);
});

test("a game log gives a report, whose modules open", async ({ tab }) => {
  await tab.open("#/log");
  const picker = await tab.page.waitForSelector("input[type=file][data-import]");
  await picker?.uploadFile(resolve("tests/cases/logs/1-plain.log"));
  await tab.count("a[data-module]").toBe(6);
  await tab.text(".slip").toContain("Press 4 is D3");
  await tab.click("a[data-module=draco-plate]");
  await tab.press("Show solution");
  await tab.attribute("data-answer").toMatch(/^[wk]{8}$/);
});

test("the practice list leads to a puzzle's page, and that to a lesson", async ({ tab }) => {
  await tab.open("#/practice");
  for (const { slug } of EXAMPLES) await tab.count(`main a[href="#/practice/${slug}"]`).toBe(1);
  await tab.click('main a[href="#/practice/game-of-ants"]');
  await tab.text("main").toContain("Two ants collide");
  await tab.click("::-p-text(A Life step)");
  await tab.text("main h2").toContain("1. A Life step");
  await expectHelpToMove(tab);
});

test("a drill marks an answer, and goes on", async ({ tab }) => {
  await tab.open("#/practice/draco-plate");
  await tab.press("Numbers to bits");
  await tab.text(".progress").toBe("Question 1 of 10");
  const prompt = await tab.page.$eval(".prompt", (prompt) => prompt.textContent);
  const [, row, number] = prompt.match(/(\d).* (\d+)/) ?? [];
  for (const [place, column] of [..."ABCDEFGH"].entries()) {
    if (Number(number) & (128 >> place)) await tab.click(`[aria-label^="${column}${row},"]`);
  }
  await tab.press("Check");
  await tab.text(".reply").toContain("Right.");
  await tab.press("Next");
  await tab.text(".progress").toBe("Question 2 of 10");
});

test("a daily puzzle is the one that Chromium gives", async ({ tab, page }) => {
  const daily = "#/the-crule?day=2027-01-04";
  await page.goto(daily);
  await tab.open(daily);
  await tab
    .attribute("data-readout")
    .toBe(await page.getAttribute("[data-readout]", "data-readout"));
  await expectHelpToMove(tab);
});

test("the studio finds and draws Grid #2213", async ({ tab }) => {
  await tab.open("#/color-grid?seed=1&show=answer");
  await tab.attribute("data-answer").toMatch(/^[RYBP ]{527}$/);
  await expect.poll(() => canvasColors(tab)).toEqual(expect.arrayContaining(CLASSIC_COLORS));
});

test("the studio's panels and gallery work", async ({ tab }) => {
  // Smaller rules have so few grids that a batch repeats some.
  await tab.open(link({ slug: "color-grid" }, { rules: "12x12 R:hv Y:hv B:hv rows columns" }));
  await tab.press("New grid");
  await tab.attribute("data-answer").toMatch(/^[RYB ]{155}$/);
  await tab.count(".candidate").toBeGreaterThan(0);
  await tab.press("Star candidate 1");
  await tab.count(".star[aria-pressed=true]").toBe(1);
  await tab.press("24 more");
  await tab.count(".candidate").toBeGreaterThan(24);

  await tab.press("Red: Sideways");
  await tab.attribute("data-rules").toContain("R:v ");

  await tab.press("Look");
  await tab.fill('[aria-label="Yellow: hex"]', "E9C46A");
  await tab.page.keyboard.press("Tab");
  await expect.poll(() => canvasColors(tab)).toContain("e9c46a");

  await tab.press("Export");
  await tab.page.evaluate(() => {
    URL.createObjectURL = (file) => {
      (file as Blob).text().then((text) => document.body.setAttribute("data-file", text));
      return "blob:kept";
    };
    HTMLAnchorElement.prototype.click = () => {};
  });
  await tab.press("SVG");
  await tab.attribute("data-file").toMatch(/<svg.*#e9c46a/s);
});

test("Color Grid is solved by hand, with its solution", async ({ tab }) => {
  await tab.open(link({ slug: "color-grid" }, { rules: SMALL, mode: "solve" }));
  await tab.attribute("data-mode").toBe("solve");
  await tab.press("Show solution");
  await tab.attribute("data-answer").toMatch(/^[RYB ]{41}$/);
});

test("a generated Color Grid gives a hint and its solution", async ({ tab }) => {
  await tab.open(link({ slug: "color-grid" }, { mode: "generated", seed: 1 }));
  await tab.press("Hint");
  await tab.text(".advice").toMatch(/row|column/i);
  await expect.poll(() => canvasColors(tab)).toContain(CLASSIC_COLORS[0]);
  await tab.press("Show solution");
  await tab.attribute("data-answer").toMatch(/^[A-Z ]+$/);
});

test("a film moves, and steps to its end", async ({ tab }) => {
  await tab.open(link({ slug: "the-rule" }, { watch: "solution" }));
  await tab.page.waitForFunction(
    () => document.querySelector(".film")?.getAnimations({ subtree: true }).length,
  );
  await tab.page.keyboard.press("End");
  await tab.attribute("data-frame").toBe("9/9");
  await tab.text(".read-back").toContain("Flip row 2");
});

test("The Program runs to a full grid", async ({ tab }) => {
  // The Program starts by itself unless motion is reduced, which Puppeteer can't set in Firefox.
  await tab.page.evaluateOnNewDocument(() => {
    const match = matchMedia.bind(window);
    window.matchMedia = (query) => match(query.includes("reduced-motion") ? "all" : query);
  });
  await tab.open(link({ slug: "color-grid" }, { rules: SMALL }));
  await tab.press("The Program");
  await tab.text(".caption").toContain("The start");
  await tab.press("Step forward");
  await tab.text(".caption").toMatch(/Weights: .*It picks/);
  await tab.press("Run the plan");
  await tab.text(".caption").toContain("All 36 cells are filled");
});

test("a lost cache gives way to a new release in every tab, which then runs offline", async ({
  tab,
  newTab,
  host,
}) => {
  await tab.open(host.address);
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await tab.page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await host.publish();
  const other = await newTab();
  await other.open(host.address);
  for (const { page } of [other, tab]) {
    await page.waitForSelector("html[data-second] body[data-second] main");
  }
  host.stop();
  await other.open(host.address + link(ANTS, { show: "answer" }));
  await other.attribute("data-answer").toBe(ANTS.answer);
});
