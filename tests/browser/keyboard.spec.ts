// Everything works by keyboard alone, and keeps up with a voice.
import type { Locator } from "@playwright/test";
import {
  ANTS,
  antsCases,
  type Case,
  cRuleCases,
  EXAMPLES,
  link,
  usualDracoCases,
} from "./support/cases.js";
import { type Cellmate, expect, test } from "./support/cellmate.js";
import { type Hand, obey } from "./support/defuser.js";

async function arrowTo(app: Cellmate, cell: Locator) {
  for (let presses = 0; presses < 30; presses++) {
    const key = await cell.evaluate((own) => {
      const id = own.closest("[role=grid]")?.getAttribute("aria-activedescendant") ?? "";
      const from = (document.getElementById(id) ?? own).getBoundingClientRect();
      const to = own.getBoundingClientRect();
      if (own.id === id) return null;
      if (Math.abs(to.y - from.y) > 5) return to.y > from.y ? "ArrowDown" : "ArrowUp";
      return to.x > from.x ? "ArrowRight" : "ArrowLeft";
    });
    if (!key) return;
    await app.keys(key);
  }
  throw new Error(`The arrows never reach ${cell}`);
}

const keyboard = (app: Cellmate): Hand => ({
  async press(...buttons) {
    for (const name of buttons) {
      await app.tabTo(app.button(name));
      await app.keys("Enter");
    }
  },
  async pick(...cells) {
    await app.tabTo(app.board);
    for (const name of cells) {
      await arrowTo(app, app.cell(name));
      await app.keys("Space");
    }
  },
});

for (const { slug } of EXAMPLES) {
  test(`${slug} is completed by keyboard`, async ({ app }) => {
    await app.open(link({ slug }, { seed: 6 }));
    const hand = keyboard(app);
    await hand.press("Module controls", "Show solution");
    await expect(app.button("Just the answer")).toBeVisible();
    await app.keys("Escape");
    const lines = await app.lines();
    await app.keys("ControlOrMeta+Enter");
    await obey(hand, slug, lines);
    await expect(app.verdict).toHaveText("Solved");
  });
}

test("the board takes keys only while it has the focus", async ({ app }) => {
  await app.open(link(ANTS));
  await app.button("Share").focus();
  await app.keys("0");
  await app.expectReadout(ANTS.read);
  await app.board.focus();
  await app.keys("0");
  await app.expectCell("A1", "black");
});

/** Each puzzle's most keys, and what a quick typist presses after its key on the home page. */
const TYPISTS: [number, Case[], (recorded: Case) => string[]][] = [
  [45, antsCases, ({ read }) => [...read.replaceAll(" ", "")]],
  [50, cRuleCases, ({ read, bomb = "" }) => [...read.replace(/ (?!\d)|=/g, ""), "Tab", ...bomb]],
  [
    55,
    usualDracoCases,
    ({ read, bomb = "" }) => {
      const [serial, ports] = bomb.split(" ports=");
      return [...read, "Tab", ...serial, ...ports];
    },
  ],
];

for (const [index, [most, cases, keysFor]] of TYPISTS.entries()) {
  test(`${cases[0].slug}: a typical answer takes at most ${most} keys`, async ({ app }) => {
    const allKeys = (recorded: Case) => [`${index + 1}`, ...keysFor(recorded), "Control+Enter"];
    const byLength = cases.toSorted((a, b) => allKeys(a).length - allKeys(b).length);
    const typical = byLength[cases.length >> 1];
    for (const recorded of [typical, ...cases.slice(0, 5)]) {
      // The typical puzzle gets no more keys than are allowed, and must be answered all the same.
      const keys = allKeys(recorded).slice(0, recorded === typical ? most : undefined);
      await app.open();
      await app.keys(...keys.map((key) => (key.length > 1 ? key : key.toLowerCase())));
      await app.expectReadout(recorded.read);
      if (recorded.bomb) await app.expectBomb(recorded.bomb);
      await expect(app.answer).toBeVisible();
      await app.press("New bomb");
    }
  });
}
