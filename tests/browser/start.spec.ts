// What shows before the WebAssembly has started, and when it cannot.
import { expect, test } from "./support/cellmate.js";

test("the header and a loading state show until the page has started", async ({ page }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", async (route) => {
    await released;
    await route.continue();
  });
  await page.goto("#/", { waitUntil: "commit" });
  await expect(page.getByRole("banner")).toHaveText("Cellmate");
  await expect(page.getByText("Loading…")).toBeVisible();
  release();
  await expect(page.getByRole("main")).toBeVisible();
  await expect(page.getByRole("banner")).toHaveCount(1);
  await expect(page.getByText("Loading…")).toHaveCount(0);
});

test("a browser without WebAssembly is told so", async ({ app, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(globalThis, "WebAssembly"));
  await page.goto("#/");
  await expect(app.alert).toContainText("needs WebAssembly, which");
});

test("a browser without SIMD is told so", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { validate } = WebAssembly;
    const SIMD_PREFIX = 0xfd;
    WebAssembly.validate = (bytes) =>
      validate(bytes) && !(bytes as Uint8Array).includes(SIMD_PREFIX);
  });
  await page.goto("#/");
  await expect(app.alert).toContainText("SIMD");
});

test("a browser that is too old for the styles is told which it takes", async ({ app, page }) => {
  await page.addInitScript(() => {
    CSS.supports = (...words: string[]) => !words.join().includes("light-dark");
  });
  await page.goto("#/");
  await expect(app.alert).toContainText("Safari 17.5");
});

for (const file of ["*.wasm", "cellmate-*.js"]) {
  test(`a failure to load ${file} is told`, async ({ app, page, faults }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto("#/");
    await expect(app.alert).toContainText("failed to load");
    await expect(page.getByText("Loading…")).toHaveCount(0);
    await expect.poll(() => faults.join()).toContain("Page error");
    faults.length = 0;
  });
}

test("a worker that fails to load is told of, and the page goes on", async ({
  app,
  page,
  faults,
}) => {
  await page.route("**/worker.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "(" }),
  );
  await app.open("#/color-grid?show=answer");
  await expect(app.alert).toContainText("couldn't run");
  await expect(page.getByRole("alertdialog")).toBeHidden();
  faults.length = 0;
});
