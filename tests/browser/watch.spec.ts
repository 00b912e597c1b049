// A solution's film, the home page that leads to it, and the motion of the player's own moves.
import type { Page } from "@playwright/test";
import { ANTS, EXAMPLES, link } from "./support/cases.js";
import { type Cellmate, expect, PHONE, test } from "./support/cellmate.js";

declare global {
  /** The properties that scripts have animated. */
  var animated: string[];
}

const SLUGS = [...EXAMPLES.map(({ slug }) => slug), "color-grid"];

const timeline = (page: Page) => page.locator("[data-frame]");
const picture = (page: Page) => page.locator(".film").innerHTML();
const moving = (page: Page) => page.evaluate(() => document.getAnimations().length);
const animations = (page: Page) => page.evaluate(() => animated.splice(0));

async function watch(app: Cellmate, slug: string) {
  await app.stopTheClock();
  await app.open(link({ slug }, { watch: "solution" }));
  await expect(timeline(app.page)).toHaveAttribute("data-frame", /^1\//);
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    globalThis.animated = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (keyframes, timing) {
      animated.push(Object.keys((keyframes as Keyframe[])[0]).join(" "));
      return animate.call(this, keyframes, timing);
    };
  }),
);

for (const [place, slug] of SLUGS.entries()) {
  test(`${slug}: Watch plays its example, and ends on a puzzle to try`, async ({ app, page }) => {
    await app.stopTheClock();
    await app.open();
    await expect(page.getByRole("link", { name: "Watch", exact: true })).toHaveCount(SLUGS.length);
    await page.locator(`.puzzles [href="#/${slug}?watch=solution"]`).click();
    await expect(timeline(page)).toHaveAttribute("data-frame", /^1\//);
    await expect(app.answer).toBeVisible();
    await expect(app.readBack).toHaveCount(0);
    await expect(page.getByText("Not your bomb")).toHaveCount(0);

    // One film is played through. The others' beats are tested natively.
    if (place === 0) await page.clock.runFor(40_000);
    else await page.getByRole("slider", { name: "Frame" }).press("End");
    await expect(timeline(page)).toHaveAttribute("data-frame", /^(\d+)\/\1$/);
    await expect(app.readBack).toHaveCount(slug === "color-grid" ? 0 : 1);
    expect(await app.storage()).toEqual({});
    await app.press("Try one yourself");
    await expect(app.timer).toBeVisible();
    await expect(app.answer).toHaveCount(0);
    await page.goBack();
    await expect(timeline(page)).toHaveAttribute("data-frame", /^1\//);
  });
}

test("it moves by transforms and opacity, and a pause leaves a still", async ({ app, page }) => {
  await watch(app, "langtons-ant");
  await page.clock.runFor(12_000);
  await app.press("Pause");
  expect(new Set(await animations(page))).toEqual(new Set(["offset transform opacity easing"]));
  await expect.poll(() => moving(page)).toBe(0);
  const still = await picture(page);
  await page.clock.runFor(5_000);
  expect(await picture(page)).toBe(still);
});

test("stepping and scrubbing reach the same picture", async ({ app, page }) => {
  await watch(app, "the-crule");
  await app.keys("ArrowRight", "ArrowRight", "ArrowRight");
  await page.clock.runFor(2_000);
  await expect(timeline(page)).toHaveAttribute("data-frame", /^4\//);
  const stepped = await picture(page);
  await page.getByRole("slider", { name: "Frame" }).fill("9");
  await expect.poll(() => picture(page)).not.toBe(stepped);
  await page.getByRole("slider", { name: "Frame" }).fill("4");
  await app.press("Step back");
  await expect.poll(() => picture(page)).toBe(stepped);
});

test("a change of speed reaches the beat that is playing", async ({ app, page }) => {
  await watch(app, "game-of-life-simple");
  await page.getByRole("slider", { name: "Frame" }).fill("3");
  const rates = await page.evaluate(async () => {
    for (const name of ["Play", "Speed 1×"]) {
      document.querySelector<HTMLElement>(`[aria-label="${name}"]`)?.click();
      await new Promise((done) => document.body.animate([{}], 1).finished.then(done));
    }
    return document.getAnimations().map(({ playbackRate }) => playbackRate);
  });
  expect(new Set(rates)).toEqual(new Set([2]));
});

test("a step opens cell by cell, and a cell opens its reason", async ({ app, page }) => {
  await watch(app, "game-of-ants");
  const caption = page.locator(".narration");
  await app.press("Cell by cell");
  await expect(caption).toContainText("Life, 1 of 25 A1 was white");
  await expect(app.cell("A1")).toHaveClass(/subject/);
  await app.press("Step forward");
  await expect(caption).toContainText("2 of 25 B1 was black");
  await app.pick("E5");
  await expect(caption).toContainText("E5 was black");
  await app.press("Play");
  await expect(app.button("Cell by cell")).toHaveAttribute("aria-pressed", "false");
});

test("a flashing cell flashes once a second at any speed", async ({ app, page }) => {
  await watch(app, "game-of-life-cruel");
  await app.press("Speed 1×", "Speed 2×");
  const periods = await page.evaluate(() =>
    document
      .getAnimations()
      .filter((own) => own instanceof CSSAnimation)
      .map((own) => Number(own.effect?.getTiming().duration) / own.playbackRate),
  );
  expect(new Set(periods)).toEqual(new Set([1000]));
  await app.press("Pause");
  await expect.poll(() => moving(page)).toBe(0);
});

test("the player's own flip turns over, and a win ripples", async ({ app, page }) => {
  await app.open(link(ANTS, { mode: "solve" }));
  await app.pick("E5");
  await app.expectCell("E5", "white");
  expect(await animations(page)).toHaveLength(1);
  await app.stepToTheEnd();
  await app.pick("E5");
  await expect(page.locator("[data-solved]")).toHaveCount(0);
  await animations(page);
  await app.pick("E5");
  await expect(page.locator("[data-solved]")).toHaveCount(1);
  expect(await animations(page)).toHaveLength(1 + 25);
});

test("the home page plays one example after another, with no result", async ({ app, page }) => {
  await app.stopTheClock();
  await app.open();
  await expect(page.locator(".showreel")).toContainText("Game of Ants");
  await page.clock.runFor(40_000);
  await expect(page.locator(".showreel")).toContainText("The cRule");
  await expect(page.locator("[data-answer], [data-frame], [data-readout]")).toHaveCount(0);
  await app.press("Pause the examples");
  await expect.poll(() => moving(page)).toBe(0);

  await app.open("#/?help=off");
  await expect(page.locator(".film")).toHaveCount(0);
  await expect(page.getByRole("link", { name: "Watch", exact: true })).toHaveCount(1);
});

test("a link has a title, a description and a picture for a chat", async ({ app, page }) => {
  await app.open();
  const tag = (name: string) => page.locator(`[property="og:${name}"]`);
  await expect(tag("title")).toHaveAttribute("content", "Cellmate");
  await expect(tag("description")).toHaveAttribute("content", /grid puzzles/);
  const image = await page.request.get(`${await tag("image").getAttribute("content")}`);
  expect((await image.body()).readUInt32BE(16)).toBe(1200);
});

test.describe("with reduced motion", () => {
  test.use({ contextOptions: { reducedMotion: "reduce" } });

  test("the beats are stills, and the home page waits", async ({ app, page }) => {
    await watch(app, "game-of-life-cruel");
    const first = await picture(page);
    await page.clock.runFor(8_000);
    expect(await picture(page)).not.toBe(first);
    expect([await moving(page), await animations(page)]).toEqual([0, []]);
    await app.open();
    await expect(app.button("Play the examples")).toBeVisible();
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the film, its caption and its controls fit the screen", async ({ app, page }) => {
    await watch(app, "draco-plate");
    await page.getByRole("slider", { name: "Frame" }).press("End");
    const parts = [app.board, page.locator(".narration"), timeline(page)];
    for (const part of [...parts, app.button("Try one yourself"), app.button("Hide solution")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("a second tap on Just the answer presses nothing", async ({ app, page }) => {
    await app.open(link(ANTS, { show: "answer" }));
    await app.press("Watch how");
    const box = await app.button("Just the answer").boundingBox();
    if (!box) throw new Error("The button has no place");
    const saved = await app.storage();
    await page.evaluate(
      async ([clientX, clientY]) => {
        const taps = [1, 2].map(() => new MouseEvent("click", { clientX, clientY, bubbles: true }));
        for (const tap of taps) {
          document.elementFromPoint(clientX, clientY)?.dispatchEvent(tap);
          await new Promise(requestAnimationFrame);
        }
      },
      [box.x + box.width - 20, box.y + 20],
    );
    await expect(app.readBack.getByRole("listitem").first()).toHaveAttribute("aria-current");
    expect(await app.storage()).toEqual(saved);
  });

  test("the bomb's panel is folded until there is a bomb", async ({ app, page }) => {
    await app.open();
    await expect(app.bombField).toBeHidden();
    await expect(page.locator(".showreel")).toBeInViewport({ ratio: 0.9 });
    await app.press(/^Defuse a bomb/);
    await expect(app.bombField).toBeFocused();
    await app.bombField.fill("AB1CD2");
    await app.reload();
    await app.bombField.fill("");
    await expect(app.bombField).toBeVisible();
  });
});
