// A Color Grid as files and on paper.
import type { Page } from "@playwright/test";
import { expect, test } from "./support/cellmate.js";
import { download, hex, inked, open, panel, press, shown } from "./support/studio.js";

const COLORS = { R: "c4452d", Y: "e9c46a", B: "23425c", P: "8fb3a6" };
const DESIGN = {
  colors: Object.values(COLORS).join(),
  names: "</title><script>&,Straw",
  aspect: "2:1",
  borders: "ffffff,10",
  seed: "1",
  show: "answer",
};
const [ROWS, COLUMNS] = [16, 32];

/** Draws a file on a blank page, and gives the middle of each cell, and then a point on a border. */
async function sample(page: Page, file: Buffer, type: string) {
  const blank = await page.context().newPage();
  const pixels = await blank.evaluate(
    async ([address, rows, columns]) => {
      const image = new Image();
      image.src = address;
      await image.decode();
      const context = new OffscreenCanvas(columns * 80, rows * 40).getContext("2d");
      context?.drawImage(image, 0, 0, columns * 80, rows * 40);
      const at = (x: number, y: number) => [...(context?.getImageData(x, y, 1, 1).data ?? [])];
      const middle = (_: unknown, cell: number) =>
        at((cell % columns) * 80 + 40, Math.floor(cell / columns) * 40 + 20);
      return [...Array.from({ length: rows * columns }, middle), at(80, 20)];
    },
    [`data:${type};base64,${file.toString("base64")}`, ROWS, COLUMNS] as const,
  );
  await blank.close();
  return pixels.map(hex);
}

async function design(page: Page) {
  await open(page, DESIGN);
  const grid = await shown(page, "answer");
  await panel(page, "Export");
  return [...inked(grid, COLORS), "ffffff"];
}

test("an SVG has its real size and every cell, and a name stays text in it", async ({ page }) => {
  const expected = await design(page);
  await page.getByLabel("Width").fill("80");
  await expect(page.getByLabel("Height")).toHaveValue("20");
  const file = await download(page, "SVG");
  const parts = await page.evaluate((text) => {
    const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    const title = svg.querySelector("title")?.textContent;
    return [
      svg.getAttribute("width"),
      svg.getAttribute("height"),
      title,
      svg.querySelector("script"),
    ];
  }, file.toString());
  expect(parts).toEqual(["80cm", "20cm", "</title><script>&", null]);
  expect(await sample(page, file, "image/svg+xml")).toEqual(expected);
});

test("a PNG has its resolution and every cell, and is refused above the limit", async ({
  app,
  page,
}) => {
  const expected = await design(page);
  await page.getByLabel("Unit").selectOption("in");
  await page.getByLabel("Width").fill("20");
  await page.getByLabel("Resolution").fill("254");
  const file = await download(page, "PNG");
  expect([file.readUInt32BE(16), file.readUInt32BE(20)]).toEqual([5080, 1270]);
  expect(file.readUInt32BE(file.indexOf("pHYs") + 4), "pixels to the metre").toBe(10_000);
  expect(await sample(page, file, "image/png")).toEqual(expected);

  await page.getByLabel("Resolution").fill("2400");
  await press(page, "PNG");
  await expect(app.alert).toContainText("48,000 × 12,000 pixels, over the limit");
  await expect(app.button("Export it anyway")).toHaveCount(0);
});

test("an unfinished or broken grid is exported only after a warning", async ({ app, page }) => {
  for (const [fill, warning] of [
    ["RY..", "unfinished, with 2 cells empty"],
    ["RRYY", "red touches red"],
  ]) {
    await open(page, { rules: "1x4 R:h Y", fill });
    await panel(page, "Export");
    await press(page, "SVG");
    await expect(app.alert).toContainText(warning);
    expect((await download(page, "Export it anyway")).toString()).toContain("<svg");
  }
});

test("printing gives one page, of the picture or of a painting chart", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.print = () => {};
  });
  await design(page);
  const grid = await shown(page, "answer");
  const pages = async () => (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)?.length;
  expect(await pages()).toBe(1);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printed-picture svg")).toBeVisible();
  await expect(page.locator("button:visible")).toHaveCount(0);

  await page.emulateMedia({ media: "screen" });
  await app.press("Print a painting chart");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".coverage li").first()).toContainText(
    "</title><script>& #c4452d: 128 cells, 25%, 20.25 cm²",
  );
  await expect(page.locator(".chart-pages .number")).toHaveCount(ROWS + COLUMNS);
  await expect(page.locator(".chart-pages text:not(.number)")).toHaveText([
    ...grid.replaceAll(" ", ""),
  ]);
  expect(await pages()).toBe(1);
});

test("the warning stays while The Program is at work", async ({ app, page }) => {
  await open(page, { rules: "grid-2213", watch: "program" });
  await app.press(/^Speed/);
  await panel(page, "Export");
  await press(page, "SVG");
  await expect(app.button("Play")).toBeVisible();
  await expect(app.alert).toContainText("unfinished");
});
