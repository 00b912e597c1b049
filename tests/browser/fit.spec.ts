// A module's page at the three sizes that it is used at.
import type { Page } from "@playwright/test";
import { antsCases, CRULE, DRACO, EXAMPLES, link } from "./support/cases.js";
import { type Cellmate, expect, PHONE, test } from "./support/cellmate.js";
import { workByHand } from "./support/expert.js";

const WHOLE = { ratio: 0.99 };
const BESIDE = { viewport: { width: 680, height: 900 } };
const SMALL = { ...PHONE, viewport: { width: 360, height: 640 } };
const SIZES = [{ viewport: { width: 1280, height: 720 } }, BESIDE, SMALL];

const tools = (page: Page) => page.getByRole("group", { name: "Tools" });

/** At each line the board, the line and Next line are all on the screen, and nothing covers the line. */
async function expectEveryLineToFit(app: Cellmate) {
  const next = app.button(/^Next line/);
  const places = new Set<number>();
  for (const text of await app.readBack.locator("li").allTextContents()) {
    const line = app.readBack.locator("[aria-current]");
    await expect(line).toHaveText(text);
    for (const part of [app.board, line, next]) await expect(part, text).toBeInViewport(WHOLE);
    const [above, below] = await Promise.all([line.boundingBox(), next.boundingBox()]);
    expect(Number(above?.y) + Number(above?.height), text).toBeLessThanOrEqual(Number(below?.y));
    places.add(Math.round(Number(below?.y)));
    await app.use(next);
  }
  if (Number(app.page.viewportSize()?.width) <= BESIDE.viewport.width) {
    expect([...places], "Next line stays under the finger").toHaveLength(1);
  }
  const { scrollWidth, clientWidth } = await app.page
    .locator("html")
    .evaluate(({ scrollWidth, clientWidth }) => ({ scrollWidth, clientWidth }));
  expect(scrollWidth).toBe(clientWidth);
}

for (const size of SIZES) {
  test.describe(`at ${size.viewport.width}×${size.viewport.height}`, () => {
    test.use(size);

    for (const example of EXAMPLES) {
      test(`${example.slug}: the board fits with its tools, and with every line`, async ({
        app,
        page,
      }) => {
        await app.open();
        for (const state of [{ mode: "read" }, { mode: "solve" }, { mode: "generated" }]) {
          await app.follow(link(example, state));
          await expect.soft(app.board, state.mode).toBeInViewport(WHOLE);
          if (await tools(page).getByRole("button").count()) {
            await expect.soft(tools(page), state.mode).toBeInViewport(WHOLE);
          }
        }
        await app.follow(link(example));
        await app.press("Show solution");
        await expectEveryLineToFit(app);
      });
    }

    for (const example of EXAMPLES) {
      test(`${example.slug}: the board fits with every line of the player's own work`, async ({
        app,
      }) => {
        await app.open(link(example, { mode: "solve", help: "off" }));
        await workByHand(app, example);
        await app.press("Use my answer");
        await expectEveryLineToFit(app);
      });
    }

    test("long read-backs of Game of Ants fit too", async ({ app }) => {
      for (const example of antsCases.slice(0, 6)) {
        await app.open(link(example, { show: "answer" }));
        await expectEveryLineToFit(app);
      }
    });
  });
}

test.describe("beside the manual", () => {
  test.use(BESIDE);

  for (const example of EXAMPLES) {
    test(`${example.slug}: the rules scroll, and the board and its tools stay`, async ({
      app,
      page,
    }) => {
      await app.open(link(example, { mode: "solve", help: "off" }));
      await app.press("Rules");
      const rules = page.locator(".prose > *");
      await expect(rules.first()).toBeInViewport();
      for (const rule of [rules.first(), rules.last()]) {
        await rule.scrollIntoViewIfNeeded();
        for (const part of [app.board, tools(page)]) await expect(part).toBeInViewport(WHOLE);
      }
    });
  }
});

test.describe("on a small phone", () => {
  test.use(SMALL);

  test("a serial number in the module's own field widens nothing", async ({ app, page }) => {
    await app.open(link({ slug: CRULE.slug, read: CRULE.read }));
    await page.getByLabel("Serial number").fill(`${CRULE.bomb}`);
    await app.press("Show solution");
    await expectEveryLineToFit(app);
  });

  test("the tools stay where they are as the rounds go by", async ({ app, page }) => {
    await app.open(
      link({ slug: "game-of-ants", read: "kwkwk wkwwk wwkww kwwkk wwwkk B3E" }, { mode: "solve" }),
    );
    const top = () =>
      tools(page).evaluate((tools: HTMLElement) => tools.getBoundingClientRect().top + scrollY);
    const before = await top();
    await app.step();
    await expect(app.button("Round 5")).toBeAttached();
    expect(await top()).toBe(before);
  });

  test("every daily puzzle has its tools on the first screen", async ({ app, page }) => {
    for (const slug of [...EXAMPLES.map(({ slug }) => slug), "color-grid"]) {
      await app.open(`#/${slug}?day=2026-03-07`);
      await expect(page.locator(".tools"), slug).toBeInViewport({ ratio: 1 });
    }
  });

  test("Draco's plate is on the first screen", async ({ app, page }) => {
    await app.open(link({ slug: DRACO.slug, read: "" }));
    await expect(page.locator(".plate")).toBeInViewport(WHOLE);
  });

  test("Draco's presses show as one strip", async ({ app, page }) => {
    await app.open(link(DRACO, { show: "answer" }));
    const areas = [...DRACO.answer].map((cell) => (cell === "w" ? "filled" : "hollow"));
    await expect(page.getByRole("img", { name: `Presses: ${areas.join(", ")}` })).toBeVisible();
  });
});
