// Everything works by touch alone: no keys, no hover and no right-click.
import type { Page } from "@playwright/test";
import { ANTS, CRULE, EXAMPLES, link } from "./support/cases.js";
import { expect, PHONE, test } from "./support/cellmate.js";
import { obey } from "./support/defuser.js";

test.use(PHONE);

for (const { slug } of EXAMPLES) {
  test(`${slug} is completed by touch`, async ({ app, page }) => {
    await app.open(link({ slug }, { seed: 5 }));
    await app.press("Module controls");
    await obey(app, slug, await app.noteReadBack());
    await expect(page.locator("[aria-live]", { hasText: /^Solved$/ })).toBeVisible();
  });
}

test("tools stand in for right-click, modifiers, keys and pointing", async ({ app, page }) => {
  await app.open(link(ANTS, { mode: "solve" }));
  await app.press("Select");
  await app.pick("D4");
  await app.press("Move the ant west", "Rotate back");
  await app.pick("C4");
  await app.expectCell("D4", "black");
  await app.expectCell("C4", "black, ant 4 facing south");
  await app.press("Inspect");
  await app.pick("C3");
  await app.expectCell("C3", "black");
  await expect(page.locator(".guide")).toContainText("C3");
});

test("the menu leads to the other puzzles", async ({ app, page }) => {
  await app.open("#/game-of-ants");
  await app.press("Menu");
  await page.getByRole("link", { name: "Bomb" }).tap();
  await page.getByRole("link", { name: "Draco Plate" }).tap();
  await app.press("Try an example", "Show solution");
  await expect(app.answer).toHaveAttribute("data-answer", /^[wk]+$/);
});

for (const example of EXAMPLES) {
  test(`${example.slug}: a hint and the answer's first line come into view`, async ({ app }) => {
    await app.open(link(example, { mode: "solve" }));
    await app.press("Hint");
    await expect(app.advice).toBeInViewport({ ratio: 1 });
    await app.button("Save").scrollIntoViewIfNeeded();
    await app.press("Show solution");
    await expect(app.readBack.getByRole("listitem").first()).toBeInViewport({ ratio: 1 });
  });
}

const scrolled = (page: Page) => page.evaluate(() => scrollY);

test("a new page and a new puzzle start at their top", async ({ app, page }) => {
  await page.clock.install();
  await app.open();
  const practise = page.getByRole("link", { name: "Practise" }).nth(2);
  await practise.scrollIntoViewIfNeeded();
  expect(await scrolled(page)).toBeGreaterThan(0);
  await practise.tap();
  await expect(page.getByRole("heading", { level: 1 })).toBeInViewport({ ratio: 1 });
  // A control can come to lie where the link was, and the second half of a double tap is dropped.
  await page.clock.fastForward(600);
  await app.go("Play against the clock");
  await expect(app.board).toBeInViewport({ ratio: 1 });
  await page.clock.fastForward(600);
  await app.press("New puzzle");
  await expect.poll(() => scrolled(page)).toBe(0);
});

test("a card's button brings the board that it changes into view", async ({ app, page }) => {
  for (const [address, ...buttons] of [
    ["#/draco-plate?read=", "Try an example"],
    ["#/draco-plate?seed=1", "Module controls"],
    ["#/color-grid?", "The Program", "Run the plan"],
  ]) {
    await app.open(address);
    await app.press(...buttons);
    await expect(page.locator("#board"), address).toBeInViewport({ ratio: 0.99 });
  }
});

test("a generated grid that is pinched can be fitted again", async ({ app, page }) => {
  await app.open("#/color-grid?mode=generated&seed=1");
  await gesture(
    page,
    (share) => [-20 - 100 * share, 10],
    (share) => [20 + 100 * share, 10],
  );
  await app.press("Fit the grid");
  await expect(app.button("Zoom in")).toBeHidden();
});

test("the first change after a load leaves the page where it is", async ({ app, page }) => {
  await app.open(link(ANTS));
  await app.press("Save");
  await expect(app.button("Reset Saves")).toBeEnabled();
  expect(await scrolled(page)).toBeGreaterThan(0);
});

test("Back finds the home page as it was left, and a link finds its top", async ({ app, page }) => {
  await app.open();
  const practise = page.getByRole("link", { name: "Practise" }).nth(3);
  await practise.tap();
  await expect(page.getByRole("region", { name: "Lessons" })).toBeVisible();
  await page.goBack();
  await expect(practise).toBeInViewport();
  await practise.tap();
  await page.getByRole("link", { name: "Cellmate", exact: true }).tap();
  await expect(practise).toBeAttached();
  expect(await scrolled(page)).toBe(0);
});

type Finger = (share: number) => [number, number];

/** Each finger's way is from the middle of the board, for shares of the gesture from 0 to 1. */
async function gesture(page: Page, ...fingers: Finger[]) {
  const box = await page.locator("#board").boundingBox();
  if (!box) throw new Error("there is no board");
  const tools = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove", share: number, down = fingers.length) =>
    tools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: fingers.slice(0, down).map((finger, id) => {
        const [x, y] = finger(share);
        return { id, x: box.x + box.width / 2 + x, y: box.y + box.height / 2 + y };
      }),
    });
  for (let down = 1; down <= fingers.length; down++) await touch("touchStart", 0, down);
  for (let step = 1; step <= 10; step++) await touch("touchMove", step / 10);
  await tools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

for (const address of [...EXAMPLES.map((example) => link(example)), "#/color-grid?"]) {
  test(`${address.split("?")[0]}: a swipe scrolls and a pinch zooms, and neither edits`, async ({
    app,
    page,
  }) => {
    await app.open(address);
    await gesture(page, (share) => [10, 10 - 120 * share]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
    await expect(app.button("Undo")).toBeDisabled();

    await app.open(address);
    await gesture(
      page,
      (share) => [-20 - 100 * share, 10],
      (share) => [20 + 100 * share, 10],
    );
    const isZoomed = async () =>
      (await page.evaluate(() => visualViewport?.scale ?? 1)) > 1 ||
      app.button("Fit the grid").isVisible();
    await expect.poll(isZoomed).toBe(true);
    await expect(app.button("Undo")).toBeDisabled();
  });
}

test("the cursor and the list of keys show only once a key is used", async ({ app, page }) => {
  await app.open("#/game-of-ants?seed=1");
  const cursor = app.board.locator(".cursor");
  await expect(app.board).toBeFocused();
  await expect(cursor).toHaveCSS("box-shadow", "none");
  await app.keys("ArrowRight");
  await expect(cursor).not.toHaveCSS("box-shadow", "none");
  await app.reload();
  await app.press("Menu");
  await expect(app.button("Settings")).toBeVisible();
  await expect(app.button("Keys")).toHaveCount(0);
  await page.keyboard.press("Tab");
  await expect(app.button("Keys")).toBeVisible();
});

test("a lesson shows a slip and the way back without scrolling", async ({ app }) => {
  await app.fixChance();
  await app.open("#/practice/game-of-ants/life");
  const before = await app.board.boundingBox();
  await app.pick(..."A1 B1 C1 D1 E1 A2 B2 C2 D2".split(" "));
  await expect(app.button("Go back to just before it")).toBeInViewport({ ratio: 0.99 });
  expect(await app.board.boundingBox()).toEqual(before);
});

for (const { slug } of EXAMPLES) {
  test(`${slug}: a double tap on Try an example leaves the example as it is`, async ({
    app,
    page,
  }) => {
    await app.open(`#/${slug}`);
    await app.press("Try an example");
    const example = await app.labels();

    await app.open(`#/${slug}`);
    await app.stopTheClock();
    await app.button("Try an example").scrollIntoViewIfNeeded();
    const box = await app.button("Try an example").boundingBox();
    if (!box) throw new Error("The button has no place");
    await page.touchscreen.tap(box.x + 20, box.y + 20);
    await expect(page.getByText("This is an example")).toBeVisible();
    const address = page.url();
    await page.touchscreen.tap(box.x + 20, box.y + 20);
    await expect(page.getByText("This is an example")).toBeVisible();
    await expect(app.answer).toHaveCount(0);
    await app.expectBoard(example);
    expect(page.url()).toBe(address);
  });
}

test("a refused paste says why in view", async ({ app, page }) => {
  await app.open();
  const field = page.getByLabel("Puzzle or link");
  await field.evaluate((element) => element.scrollIntoView({ block: "end" }));
  await app.paste("no puzzle at all");
  await expect(app.alert).toBeInViewport({ ratio: 0.99 });
});

test("The cRule's board stays in view with the answer's first line", async ({ app }) => {
  await app.open(link(CRULE));
  await app.press("Show solution");
  await expect(app.readBack.getByRole("listitem").first()).toBeInViewport({ ratio: 1 });
  await expect(app.board).toBeInViewport({ ratio: 0.99 });
});

test("a notice leaves the read-back's buttons free", async ({ app }) => {
  await app.open(link(CRULE, { show: "answer" }));
  await app.press("Make it my bomb");
  await app.button(/^Next line/).scrollIntoViewIfNeeded();
  const box = (part: Element) => part.getBoundingClientRect();
  const notice = await app.notices.getByText("This is your bomb now.").evaluate(box);
  expect(notice.bottom).toBeLessThan((await app.button(/^Next line/).evaluate(box)).top);
});
