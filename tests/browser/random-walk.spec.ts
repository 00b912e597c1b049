// A panic reaches the console, which fails any test; this goes looking for one.
import { ANTS, bombLink, CASES, type Case, link } from "./support/cases.js";
import { Cellmate, expect, test } from "./support/cellmate.js";
import { seeded } from "./support/random.js";

const STEPS = 1000;
const KEYS = [
  ..."0123456789wasdkrgbycmhxnlop.-=/? ",
  ..."Up Down Left Right".split(" ").flatMap((way) => [`Arrow${way}`, `Shift+Arrow${way}`]),
  ..."Enter Escape Backspace Delete Tab Control+z Control+y Control+Enter Alt+w".split(" "),
  ..."Alt+ArrowUp Alt+ArrowDown Alt+n Alt+x Alt+Enter F2".split(" "),
];
const CELLS = "[role=gridcell], canvas";
const TARGETS = [
  CELLS,
  CELLS,
  ".stage button",
  ".help button",
  "button, input, textarea, .steps a",
];
const LISTS = ".saves-list button, .notices button, .bomb-panel button";
const GRID_RULES = [
  undefined,
  "6x6 R:hv Y:hv B:hv rows columns blocks=2x3",
  "4x4 A:i B rings",
  "3x3 R",
];

/** Clicks at a position, so that whatever is disabled or covered gets its share too. */
async function click({ page }: Cellmate, selector: string, choice: number, isRight: boolean) {
  const box = await page.evaluate(
    ({ selector, choice }) => {
      const shown = [...document.querySelectorAll(selector)].filter((own) => own.checkVisibility());
      const target = shown.at(choice % shown.length);
      target?.scrollIntoView({ block: "nearest", behavior: "instant" });
      return target?.getBoundingClientRect();
    },
    { selector, choice },
  );
  const button = isRight ? "right" : "left";
  const [across, down] = [choice % 7, choice % 5].map((step) => 0.2 + step / 10);
  if (box)
    await page.mouse.click(box.x + box.width * across, box.y + box.height * down, { button });
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const seed of [1, 2, 3, 4]) {
  test(`random walk ${seed} causes no panic`, async ({ app: first, context, faults }) => {
    test.slow();
    const below = seeded(seed);
    const any = <Item>(items: Item[]) => items[below(items.length)];
    const anyLink = () => {
      const { slug, read, bomb } = any(any(CASES));
      const puzzle = any([{ read, bomb }, { read, bomb }, { read: read.slice(0, below(40)) }, {}]);
      const [mode, show] = [any(["read", "solve", "generated"]), any(["answer", "", "", ""])];
      if (below(6) === 0) {
        return bombLink(any(any(CASES)).bomb ?? "", CASES.map(any<Case>));
      }
      if (below(8) === 0) {
        return any([`#/practice/${slug}`, `#/${slug}?day=2027-01-0${below(3)}`]);
      }
      if (below(4) === 0) {
        return link(
          { slug: "color-grid" },
          { rules: any(GRID_RULES), mode, show, seed: below(99) },
        );
      }
      return link(
        { slug, ...puzzle },
        { mode, show, seed: "read" in puzzle ? undefined : below(99) },
      );
    };
    await first.fixChance(seed);
    const tabs = [first, new Cellmate(await context.newPage())];
    for (const tab of tabs) await tab.open(anyLink());
    let app = first;
    let mostListed = 0;
    for (let step = 0; step < STEPS && faults.length === 0; step++) {
      const roll = below(200);
      const isAtHome = app.page.url().endsWith("#/");
      if (roll < 1) await app.reload();
      else if (roll < (isAtHome ? 20 : 7)) await app.follow(anyLink());
      else if (roll < 10) await app.follow("#/");
      else if (roll < 14) await app.follow(new URL(any(tabs).page.url()).hash.split("?")[0]);
      else if (roll % 40 === 39) app = any(tabs);
      else if (roll < (isAtHome ? 140 : 20)) await click(app, LISTS, below(1000), false);
      else if (app.page.url().match(/#\/practice\/[\w-]+$/))
        await click(app, ".path a", below(99), false);
      else if (roll < 115) await app.keys(any(KEYS));
      else await click(app, any(TARGETS), below(1000), below(8) === 0);
      if (isAtHome) mostListed = Math.max(mostListed, await app.recent.count());
    }
    expect(faults).toEqual([]);
    expect(mostListed, "the longest Recent list that the walk met at home").toBeGreaterThan(1);
    for (const tab of tabs) {
      await tab.follow(link(ANTS, { show: "answer" }));
      await tab.expectAnswer(ANTS.answer);
    }
  });
}
