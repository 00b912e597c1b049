// The page as a player meets it, and a `test` that fails on any error or foreign request.
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export class Cellmate {
  readonly page: Page;
  readonly board: Locator;
  readonly field: Locator;
  readonly bombField: Locator;
  readonly readout: Locator;
  readonly answer: Locator;
  readonly bomb: Locator;
  readonly warning: Locator;
  readonly alert: Locator;
  readonly notices: Locator;
  readonly advice: Locator;
  readonly verdict: Locator;
  readonly result: Locator;
  readonly timer: Locator;
  readonly readBack: Locator;
  readonly recent: Locator;
  readonly modules: Locator;
  private readonly hasTouch: boolean;

  constructor(page: Page, hasTouch = false) {
    this.page = page;
    this.hasTouch = hasTouch;
    this.board = page.getByRole("grid", { name: "Board" });
    this.field = page.getByLabel("Readout", { exact: true });
    this.bombField = page.getByLabel("Bomb", { exact: true });
    this.readout = page.locator("[data-readout]");
    this.answer = page.locator("[data-answer]");
    this.bomb = page.locator("[data-bomb]");
    this.warning = page.locator("[data-warning]");
    this.alert = page.getByRole("alert");
    this.notices = page.locator(".notices[role=status]");
    this.advice = page.locator(".advice");
    this.verdict = page.locator(".verdict");
    this.result = page.getByRole("region", { name: "Result" });
    this.timer = page.getByRole("timer");
    this.readBack = page.getByRole("list", { name: "What to press" }).first();
    this.recent = page.getByRole("region", { name: "Recent" }).getByRole("listitem");
    this.modules = page.locator("[data-on-bomb]");
  }

  /** Another tab of the same browser. */
  async newTab(hash: string): Promise<Cellmate> {
    const tab = new Cellmate(await this.page.context().newPage(), this.hasTouch);
    await tab.open(hash);
    return tab;
  }

  /** Loads the page afresh, where `goto` alone would only change the hash. */
  async open(hash = "#/") {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(hash);
    await this.page.locator("main").waitFor();
  }

  /** The page's timers then run only by `page.clock.runFor`, so that no test races them. */
  async stopTheClock() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(3_600_000);
  }

  /** Saves and new puzzles draw on `Math.random`, and a failure should come back on the next run. */
  async fixChance(seed = 1) {
    await this.page.context().addInitScript((seed) => {
      if (location.protocol === "about:") return;
      let state = Number(localStorage.random ?? seed);
      Math.random = () => {
        state = (state * 48271) % 0x7fffffff;
        localStorage.random = state;
        return state / 0x7fffffff;
      };
    }, seed);
  }

  async reload() {
    await this.page.reload();
    await this.page.locator("main").waitFor();
  }

  /** Changes the hash of the open page, and waits until the page has heard of it. */
  async follow(hash: string) {
    await this.page.evaluate(async (hash) => {
      if (location.hash === hash) return;
      const heard = new Promise((done) => addEventListener("hashchange", done, { once: true }));
      location.hash = hash;
      await heard;
    }, hash);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** A cell by the start of its spoken label: `B3`, `Row 1 at 7` or `Exit, west side, row 3`. */
  cell(name: string): Locator {
    return this.board.locator(`[aria-label="${name}"], [aria-label^="${name},"]`);
  }

  async use(target: Locator) {
    await (this.hasTouch ? target.tap() : target.click());
  }

  async press(...buttons: (string | RegExp)[]) {
    for (const name of buttons) await this.use(this.button(name));
  }

  /** Follows the link whose name starts so. */
  async go(name: string) {
    await this.use(this.page.getByRole("link", { name: new RegExp(`^${name}`) }).first());
  }

  /**
   * Has help do the hand work, to its end or to the end of a stage, and gives what showed after each
   * step. The page clicks for itself, since a real click takes far longer than a step.
   */
  step(stage?: string): Promise<{ advice: string; verdict: string }[]> {
    return this.button("Do one step").evaluate(async (button: HTMLElement, stage) => {
      const text = (selector: string) => document.querySelector(selector)?.textContent ?? "";
      const isOver = () =>
        stage
          ? text("[aria-label=Stages] [aria-current=step]") !== stage
          : document.querySelector("[data-solved]");
      // A message arrives after the page's updates, and does so even if the clock is stopped.
      const { port1, port2 } = new MessageChannel();
      const steps = [];
      while (!isOver()) {
        if (steps.length === 400) throw new Error("The steps do not end.");
        button.click();
        await new Promise((updated) => {
          port1.onmessage = updated;
          port2.postMessage(null);
        });
        steps.push({ advice: text(".advice"), verdict: text(".verdict") });
      }
      return steps;
    }, stage);
  }

  /** Has help finish the hand work, starting with a real press. */
  async stepToTheEnd() {
    await this.press("Do one step");
    const solved = this.page.locator("[data-solved]");
    if ((await solved.count()) === 0) await this.step();
    await expect(solved).toHaveCount(1);
  }

  async pick(...cells: string[]) {
    for (const name of cells) await this.use(this.cell(name));
  }

  async keys(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async tabTo(target: Locator) {
    for (let presses = 0; presses < 80; presses++) {
      const key = await target.evaluate((element) => {
        const focus = document.activeElement ?? document.body;
        const isAhead = focus.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
        return element === focus ? null : isAhead ? "Tab" : "Shift+Tab";
      });
      if (!key) return;
      await this.keys(key);
    }
    throw new Error(`Tab never reaches ${target}`);
  }

  async type(text: string) {
    await this.page.keyboard.type(text);
  }

  /** Pastes into whatever has the focus. */
  async paste(text: string) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.keys("ControlOrMeta+v");
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Everything on the board, as a screen reader would say it. */
  labels(): Promise<string[]> {
    const cells = this.board.locator("[role=gridcell]");
    return cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ""));
  }

  storage(): Promise<Record<string, string>> {
    return this.page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
  }

  /** The lines of the read-back, once it shows. */
  async lines(): Promise<string[]> {
    await expect(this.readBack).toBeVisible();
    return this.readBack.getByRole("listitem").allTextContents();
  }

  /** Shows the solution for long enough to note the read-back. */
  async noteReadBack(): Promise<string[]> {
    await this.press("Show solution");
    await expect(this.answer).toBeVisible();
    if (await this.button("Just the answer").isVisible()) await this.press("Just the answer");
    const lines = await this.lines();
    await this.press("Hide solution");
    return lines;
  }

  async expectCell(name: string, state: string) {
    await expect(this.cell(name)).toHaveAttribute("aria-label", `${name}, ${state}`);
  }

  async expectBoard(labels: string[]) {
    await expect.poll(() => this.labels()).toEqual(labels);
  }

  async expectReadout(text: string) {
    await expect(this.readout).toHaveAttribute("data-readout", text);
  }

  async expectAnswer(text: string) {
    await expect(this.answer).toHaveAttribute("data-answer", text);
  }

  async expectStates(...states: string[]) {
    await expect(this.modules.locator(".state")).toHaveText(states);
  }

  async expectBomb(text: string) {
    await expect(this.bomb).toHaveAttribute("data-bomb", text);
  }
}

export const test = base.extend<{ app: Cellmate; faults: string[] }>({
  faults: [
    async ({ context, baseURL }, use) => {
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(`Page error: ${error.error().message}`));
      context.on("console", (message) => {
        if (message.type() === "error") faults.push(`Console error: ${message.text()}`);
      });
      context.on("request", (request) => {
        const url = request.url();
        const isOwn = url.startsWith(`${baseURL}`) || /^(blob|data):/.test(url);
        if (!isOwn) faults.push(`Request outside the site: ${url}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  app: ({ page, hasTouch }, use) => use(new Cellmate(page, hasTouch)),
});
