// A Color Grid at its real size, and as files.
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

test("both sides of a canvas stay as typed, shape the cells and travel in a link", async ({
  app,
  page,
}) => {
  await open(page, { seed: "1", show: "answer" });
  await panel(page, "Export");
  const [width, height] = [page.getByLabel("Width"), page.getByLabel("Height")];
  await width.fill("120");
  await height.fill("90");
  await expect(width).toHaveValue("120");
  await expect(page.getByText("The PNG will be 9,213 × 6,909 pixels")).toBeVisible();
  await app.press("Share");
  await expect.poll(() => app.clipboard()).toContain("width=120cm&height=90cm");
  await app.open(await app.clipboard());
  await panel(page, "Export");
  expect((await download(page, "SVG")).toString()).toContain(
    'width="120cm" height="90cm" viewBox="0 0 3200 2400"',
  );

  await page.getByLabel("Real size of").selectOption("one piece");
  await expect(width).toHaveValue("3.75");
  await width.clear();
  await width.pressSequentially("8 1/2 in");
  await expect(page.getByText("272 in wide and 35.43 in high")).toBeVisible();
  await height.clear();
  await expect(page.getByText("272 in wide and 408 in high")).toBeVisible();
  await panel(page, "Look");
  await press(page, "Cells 1:1");
  await panel(page, "Export");
  await expect(height).toHaveValue("8.5");
});

test("the CSV has a name for each cell", async ({ page }) => {
  await open(page, { rules: "2x2 R Y", fill: "RY YR", names: "=A1,כחול" });
  await panel(page, "Export");
  expect((await download(page, "CSV")).toString()).toBe(`\ufeff"'=A1","כחול"\r\n"כחול","'=A1"\r\n`);
});

test("a large grid's link fits in a chat, or the page says that it does not", async ({
  app,
  page,
}) => {
  for (const side of [64, 96]) {
    await open(page, { rules: `${side}x${side} R Y B P rows`, seed: "1", show: "answer" });
    await expect(app.answer).toHaveAttribute("data-answer", new RegExp(`^\\w{${side}} `));
    const grid = await shown(page, "answer");
    await app.press("Share");
    await expect.poll(() => app.clipboard()).toContain(`rules=${side}x`);
    const link = await app.clipboard();
    expect(link.length <= 2000).toBe(side === 64);
    await expect(page.getByText("and Discord takes 2,000")).toHaveCount(side === 64 ? 0 : 1);
    await app.open(link);
    await app.expectAnswer(grid);
  }
});

test("the warning stays while The Program is at work", async ({ app, page }) => {
  await open(page, { rules: "grid-2213", watch: "program" });
  await app.press(/^Speed/);
  await panel(page, "Export");
  await press(page, "SVG");
  await expect(app.button("Play")).toBeVisible();
  await expect(app.alert).toContainText("unfinished");
});
