// The page in Firefox. Playwright drives only its own build of that, so this uses Puppeteer.
import { expect } from "@playwright/test";
import { type Browser, type ElementHandle, launch, type Page } from "puppeteer-core";
import { firefox } from "./browsers.js";
import { test as base } from "./host.js";

/** A search can be slow on a busy machine. */
const PATIENT = { timeout: 60_000 };

/**
 * Firefox's word for leaving a page whose search worker is still loading. Were the bundle really
 * not to load, there would be no page or no grid for a test to find.
 */
const LEFT_EARLY = /error loading dynamically imported module: .*cellmate-\w+\.js/;

export class Tab {
  readonly page: Page;
  private readonly site: string;

  constructor(page: Page, site: string) {
    this.page = page;
    this.site = site;
  }

  /** Loads the page afresh, where `goto` alone would only change the hash. */
  async open(hash = "#/") {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(new URL(hash, this.site).href);
    await this.page.waitForSelector("main");
  }

  click(selector: string) {
    return this.page.locator(selector).click();
  }

  /** Clicks the button, tab or link whose label or text starts so. */
  async press(name: string) {
    const control = await this.page.waitForFunction(
      (name) =>
        [...document.querySelectorAll<HTMLElement>("button:enabled, a")].find(
          (control) =>
            control.checkVisibility() &&
            (control.ariaLabel ?? control.textContent).trim().startsWith(name),
        ),
      {},
      name,
    );
    await (control as ElementHandle).click();
  }

  /** An expectation of the first element with this attribute. */
  attribute(name: string) {
    const read = (name: string) => document.querySelector(`[${name}]`)?.getAttribute(name) ?? "";
    return expect.poll(() => this.page.evaluate(read, name), PATIENT);
  }

  /** An expectation of the value of a field. */
  value(selector: string) {
    const read = (field: Element) => (field as HTMLInputElement).value;
    return expect.poll(() => this.page.$eval(selector, read), PATIENT);
  }

  fill(selector: string, text: string) {
    return this.page.locator(selector).fill(text);
  }

  /** An expectation of the text of all that matches. */
  text(selector: string) {
    const read = (elements: Element[]) => elements.map((element) => element.textContent).join("\n");
    return expect.poll(() => this.page.$$eval(selector, read), PATIENT);
  }

  count(selector: string) {
    return expect.poll(() => this.page.$$eval(selector, (elements) => elements.length), PATIENT);
  }
}

interface Fixtures {
  /** Opens a tab, in which any error fails the test. A test's tabs share their storage. */
  newTab: () => Promise<Tab>;
  tab: Tab;
}

export const test = base.extend<Fixtures, { firefoxBrowser: Browser }>({
  firefoxBrowser: [
    async ({ browserName: _ }, use) => {
      const browser = await launch({ browser: "firefox", executablePath: firefox() });
      await use(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],
  newTab: async ({ firefoxBrowser, baseURL, viewport }, use) => {
    const context = await firefoxBrowser.createBrowserContext();
    const errors: unknown[] = [];
    await use(async () => {
      const page = await context.newPage();
      page.on("pageerror", (error) => {
        if (!LEFT_EARLY.test(`${error}`)) errors.push(error);
      });
      page.on("console", (message) => {
        if (message.type() === "error") errors.push(message.text());
      });
      await page.setViewport(viewport);
      return new Tab(page, `${baseURL}`);
    });
    await context.close();
    expect(errors).toEqual([]);
  },
  tab: async ({ newTab }, use) => use(await newTab()),
});
