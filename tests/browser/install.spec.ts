import { chromium, launching } from "./support/browsers.js";
import { expect, test } from "./support/cellmate.js";

// The headless shell installs nothing, and so would find no fault.
test.use({ serviceWorkers: "allow", launchOptions: launching(chromium()) });

test("the browser can install the page", async ({ app, page, context }) => {
  await app.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const tools = await context.newCDPSession(page);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  // Every test's window is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
