import { defineConfig } from "@playwright/test";
import { chromium, launching, lightestChromium } from "./tests/browser/support/browsers.js";

const port = 8471;
// The site is served under a sub-path, as a static host may do.
const site = `http://127.0.0.1:${port}/dist/`;

export default defineConfig({
  outputDir: "target/browser-tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Nothing waits these out unless it fails, so they leave room for a busy machine.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: "dot",
  projects: [
    {
      name: "tests",
      testDir: "tests/browser",
      use: { serviceWorkers: "block", launchOptions: launching(lightestChromium()) },
    },
    { name: "benches", testDir: "benches/browser", testMatch: "*.bench.ts", timeout: 0 },
  ],
  use: {
    baseURL: site,
    viewport: { width: 1280, height: 720 },
    actionTimeout: 30_000,
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: launching(chromium()),
  },
  webServer: { command: `http-server . -a 127.0.0.1 -p ${port} -c-1 --silent`, url: site },
});
