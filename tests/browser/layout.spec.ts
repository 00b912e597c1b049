import type { Page } from "@playwright/test";
import { bombLink, type Case, DRACO, EXAMPLES, link } from "./support/cases.js";
import { expect, PHONE, test } from "./support/cellmate.js";
import { pick, plain, unsettled } from "./support/logs.js";

const states = (example: Case) => [
  link({ slug: example.slug, read: "" }),
  link(example),
  link(example, { mode: "solve" }),
  link(example, { mode: "generated" }),
  link(example, { show: "answer" }),
];

for (const example of EXAMPLES) {
  test(`${example.slug}: the board and its tools fit 1280×720`, async ({ app, page }) => {
    await app.open();
    for (const state of states(example)) {
      await app.follow(state);
      for (const part of [app.board, page.getByRole("group", { name: /^(Tools|Solution)$/ })]) {
        await expect.soft(part, state).toBeInViewport({ ratio: 0.99 });
      }
    }
    await expect(app.readBack).toBeInViewport({ ratio: 0.99 });
  });
}

test("a long rule seed stands on one line, clear of the cells", async ({ app, page }) => {
  await app.open(link(DRACO, { mode: "solve", bomb: "G82DR9 ports=11 seed=2147483647" }));
  for (const width of [1280, 900, 320]) {
    await page.setViewportSize({ width, height: 720 });
    const seed = await page.locator(".seed").evaluate((seed) => seed.getBoundingClientRect());
    const cell = await app.cell("A1").evaluate((cell) => cell.getBoundingClientRect());
    expect.soft(seed.height, `at ${width} px`).toBeLessThan(26);
    expect.soft(seed.bottom, `at ${width} px`).toBeLessThan(cell.top);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const slug of [DRACO.slug, "color-grid"]) {
    test(`${slug}: the modes and the buttons beside them fit one row`, async ({ app, page }) => {
      await app.open(link({ slug }, { mode: "generated", seed: 1 }));
      const box = (part: Element) => part.getBoundingClientRect();
      const bar = await page.locator(".bar").evaluate(box);
      const modes = await page.locator(".bar .segments").evaluate(box);
      const last = await page.locator(".bar > button").last().evaluate(box);
      expect(last.bottom).toBeLessThanOrEqual(modes.bottom);
      expect(Math.round(last.right)).toBe(bar.right);
    });
  }
});

for (const screen of [360, 320]) {
  test.describe(`at ${screen} px`, () => {
    test.use({ ...PHONE, viewport: { ...PHONE.viewport, width: screen } });

    async function expectToFit(page: Page, state: string) {
      const { width, small } = await page.evaluate(() => ({
        width: document.documentElement.scrollWidth,
        small: [...document.querySelectorAll("button")]
          .filter((button) => button.checkVisibility())
          .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 40)
          .map((button) => button.ariaLabel ?? button.textContent),
      }));
      expect.soft(width, state).toBe(screen);
      expect.soft(small, `buttons under 40 px in ${state}`).toEqual([]);
    }

    test("a log's report does not scroll sideways", async ({ app, page }) => {
      await app.open("#/log");
      await pick(page, plain + unsettled);
      await app.use(page.locator(".module summary"));
      await expectToFit(page, "the report");
    });

    for (const example of EXAMPLES) {
      test(`${example.slug}: nothing scrolls sideways, and buttons are big`, async ({
        app,
        page,
      }) => {
        await app.open();
        for (const state of [...states(example), link({ ...example, read: "x".repeat(200) })]) {
          await app.follow(state);
          await expectToFit(page, state);
        }
        await app.follow(link(example, { mode: "generated" }));
        await app.press("Module controls", "Save", "Rules");
        await expectToFit(page, "the module and the rules");
        for (const state of ["#/", "#/practice", "#/practice/day/2027-01-04", "#/log"]) {
          await app.follow(state);
          await expectToFit(page, state);
        }
      });

      test(`${example.slug}: the answer comes into view when asked for`, async ({ app }) => {
        await app.open(link(example));
        await app.press("Show solution");
        await expect(app.readBack.getByRole("listitem").first()).toBeInViewport({ ratio: 0.99 });
      });
    }

    test("color-grid: nothing scrolls sideways, and buttons are big", async ({ app, page }) => {
      for (const mode of ["generated", "solve", "read"]) {
        await app.open(link({ slug: "color-grid" }, { mode, seed: 1 }));
        await expectToFit(page, mode);
      }
      for (const name of ["Look", "Export"]) {
        await page.getByRole("tab", { name }).tap();
        await expectToFit(page, name);
      }
      await app.press("The Program", "Step forward", "Rules");
      await expectToFit(page, "The Program and the rules");
      await app.press("Design", "Paint", "4×4 block", "Menu");
      await expectToFit(page, "a set of blocks, and the menu");
      await app.open(link({ slug: "color-grid" }, { mode: "read", rules: "8x8 R M O W rows" }));
      await expect(page.getByText("Colour M")).toBeVisible();
      await expectToFit(page, "a colour with a long name");
      const colors = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `${letter}:hv<=10`);
      await app.open(link({ slug: "color-grid" }, { rules: `12x12 ${colors.join(" ")} apart=AB` }));
      await app.press("Paint");
      await expectToFit(page, "26 colours");
      await app.press("Start from what I have");
      await expectToFit(page, "their form");
    });

    for (const { slug } of [...EXAMPLES, { slug: "color-grid" }]) {
      test(`${slug}: its lessons and drills fit too`, async ({ app, page }) => {
        await app.fixChance();
        await app.open(`#/practice/${slug}`);
        await expectToFit(page, "its path");
        const links = await page.locator(".steps a").all();
        expect(links.length).toBeGreaterThan(2);
        for (const hash of await Promise.all(links.map((link) => link.getAttribute("href")))) {
          await app.follow(`${hash}`);
          await expect(page.locator("#board")).toBeInViewport({ ratio: 0.99 });
          await expectToFit(page, `${hash}`);
        }
      });
    }

    test("a whole bomb: nothing scrolls sideways, and buttons are big", async ({ app, page }) => {
      const modules = [DRACO, ...EXAMPLES, ...EXAMPLES];
      await app.open(bombLink(`${DRACO.bomb} 3B 2H *BOB CAR`, modules));
      await app.press("Show solution", "Next line", "Next line", "Strike", "Lines to confirm");
      await expectToFit(page, "a strike");
      await app.press(DRACO.serial, "Form", "Rename");
      await page.getByRole("textbox", { name: "Name" }).fill("W".repeat(40));
      await expectToFit(page, "the form, and a long name");
      await app.press("Add a module");
      await expectToFit(page, "the kinds of module");
      await app.press("Remove the module", "New bomb");
      await expectToFit(page, "past bombs and the bin");
    });

    test("an unusual rule seed is in view", async ({ app, page }) => {
      await app.open(link(DRACO, { mode: "solve" }));
      const seed = page.getByText(`${DRACO.rule_seed}`).filter({ visible: true });
      await expect(seed.first()).toBeInViewport();
    });
  });
}
