// A Color Grid on paper, and in Make it.
import type { Page } from "@playwright/test";
import { type Cellmate, expect, PHONE, test } from "./support/cellmate.js";
import { printed, type Sheet } from "./support/pdf.js";
import { open, panel, shown } from "./support/studio.js";

/** Each colour's letter in the rules, its name and its symbol. */
type Colors = [string, string, string][];

const CLASSIC: Colors = [
  ["R", "Red", "R"],
  ["Y", "Yellow", "Y"],
  ["B", "Blue", "B"],
  ["P", "Purple", "P"],
];
const YARNS: Colors = [
  ["R", "Cream", "Cr"],
  ["Y", "Navy", "N"],
  ["B", "Mustard", "M"],
  ["P", "Charcoal", "Ch"],
  ["G", "Sage", "S"],
  ["O", "Rust", "R"],
  ["T", "Teal", "T"],
  ["W", "Light blue", "L"],
  ["A", "Coral", "Co"],
  ["C", "Plum", "P"],
  ["D", "Berry", "B"],
  ["E", "Oatmeal", "O"],
];
const BLANKET = {
  rules: `12x9 ${YARNS.map(([letter]) => `${letter}:hv<=10`).join(" ")}`,
  names: YARNS.map(([, name]) => name).join(),
  "cell-width": "5in",
  "cell-height": "5in",
  title: "<b>Ada</b> & Bo",
};
const CANVAS = { rules: "grid-2213", width: "120cm", height: "90cm" };
const LARGE = { rules: "64x64 R Y B P rows", width: "1000mm", aspect: "1:1" };

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.print = () => {};
  }),
);

/** Opens the Export panel on a grid, and gives its rows of colours. */
async function design(page: Page, query: Record<string, string>, colors: Colors) {
  await open(page, { ...query, seed: "1", show: "answer" });
  const rows = (await shown(page, "answer")).split(" ");
  await panel(page, "Export");
  const byLetter = Object.fromEntries(colors.map((color) => [color[0], color]));
  return rows.map((row) => [...row].map((letter) => byLetter[letter]));
}

const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, place) => first + place);

function expectKey({ lines }: Sheet, grid: Colors[], colors: Colors) {
  const text = lines.join("\n");
  const totals = [...text.matchAll(/([\d,]+) pieces, [\d.]+%/g)].map(([, total]) => total);
  const counts = colors.map((color) => grid.flat().filter((cell) => cell === color).length);
  expect(totals).toEqual(counts.map((count) => count.toLocaleString("en")));
  for (const [, name] of colors) expect(text).toMatch(new RegExp(`${name} #[0-9a-f]{6}`));
  const symbols = lines.slice(lines.findIndex((line) => line.includes(`${colors[0][1]} #`)));
  const alone = symbols.filter((line) => /^[A-Za-z ]+$/.test(line));
  expect(alone.join(" ")).toContain(colors.map(([, , symbol]) => symbol).join(" "));
}

for (const [name, query, colors, [width, height, unit], count] of [
  ["a blanket", BLANKET, YARNS, [45, 60, "in"], 1],
  ["a canvas", CANVAS, CLASSIC, [120, 90, "cm"], 1],
  ["a large grid", LARGE, CLASSIC, [1000, 1000, "mm"], 4],
] as const) {
  for (const format of ["A4", "Letter"] as const) {
    const hasRules = format === "Letter";
    const title = `the chart of ${name} reads back from ${format}${hasRules ? ", with Rules open" : ""}`;
    test(title, async ({ app, page }) => {
      const grid = await design(page, query, colors);
      if (hasRules) await app.press("Rules");
      await app.press("Print a chart");
      const sheets = await printed(page, format);
      expect(sheets).toHaveLength(count);

      const scale = unit === "mm" ? 10 : 100;
      const edges = (first: number, last: number, side: number) =>
        range(first - 1, last).map((edge) => String(Math.round(edge * side * scale) / scale));
      const seen = grid.map((row) => row.map(() => 0));
      for (const [index, sheet] of sheets.entries()) {
        const { lines, level, upright } = sheet;
        expect(lines[0]).toMatch("title" in query ? query.title : /^Color Grid \d/);
        const place = lines[1].match(/rows (\d+) to (\d+), columns (\d+) to (\d+)/) ?? [];
        const [top, bottom, left, right] = place.slice(1).map(Number);
        expect(lines[1]).toContain(`Sheet ${index + 1} of ${count}`);
        expect(lines).toContain(range(left, right).join(" "));
        for (const row of range(top, bottom)) {
          const symbols = grid[row - 1].slice(left - 1, right).map(([, , symbol]) => symbol);
          expect(lines).toContain(`${row} ${symbols.join(" ")}`);
          for (const column of range(left, right)) seen[row - 1][column - 1]++;
        }

        const across = edges(left, right, width / grid[0].length).join(" ");
        expect([...lines, upright.slice(0, -1).join(" ")]).toContain(across);
        const down = edges(top, bottom, height / grid.length);
        const margin = level.filter(({ text }) => text === down[1]).map(({ x }) => x);
        const beside = level.filter(({ x }) => Math.abs(x - Math.max(...margin)) < 0.1);
        expect(beside.map(({ text }) => text)).toEqual(down);
        expect(lines).toContain(`Width ${width} ${unit}, measured from the left`);
        expect(upright.at(-1)).toBe(`Height ${height} ${unit}, measured from the top`);
        expectKey(sheet, grid, colors);
      }
      expect(new Set(seen.flat())).toEqual(new Set([1]));
    });
  }
}

test("a Hebrew name comes before its hex, and leaves that whole", async ({ app, page }) => {
  await design(page, { rules: "2x2 R Y rows", names: "כחול", colors: "2a9d8f" }, []);
  await app.press("Print a chart");
  const [{ lines }] = await printed(page, "A4");
  expect(lines).toContain("כחול #2a9d8f Yellow #f4c430");
});

test("the assembly list has the totals and every row", async ({ app, page }) => {
  const grid = await design(page, BLANKET, YARNS);
  await app.press("Print an assembly list");
  const [sheet, ...others] = await printed(page, "A4");
  expect(others).toEqual([]);
  expectKey(sheet, grid, YARNS);
  expect(sheet.lines.filter((line) => line.startsWith("Row "))).toEqual(
    grid.map((row, place) => `Row ${place + 1} ${row.map(([, name]) => name).join(", ")}`),
  );
});

test("a picture prints at full size, with marks to join its sheets", async ({ app, page }) => {
  await design(page, { ...CANVAS, width: "40cm", height: "30cm" }, CLASSIC);
  await expect(page.getByText("Full size takes 6 sheets")).toBeVisible();
  await app.press("Print at full size");
  for (const format of ["A4", "Letter"] as const) {
    const sheets = await printed(page, format);
    expect(sheets).toHaveLength(6);
    const { level, upright } = sheets[4];
    expect(upright).toEqual([
      "Cut here, and lay on sheet 4",
      "Lay sheet 6 over this edge, as far as the marks",
    ]);
    // The two start as far apart as the ruler is long.
    const start = (words: string) => level.find(({ text }) => text.startsWith(words))?.x ?? 0;
    expect(((start("10 cm when") - start("Cut here")) * 25.4) / 72).toBeCloseTo(100, 1);
  }
});

test("the browser's own Print gives the picture, or the open rules alone", async ({
  app,
  page,
}) => {
  await design(page, CANVAS, CLASSIC);
  expect(await printed(page, "Letter")).toMatchObject([{ lines: [] }]);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printed-picture svg")).toBeVisible();
  await page.emulateMedia({ media: null });
  await app.press("Print a chart", "Rules");
  const text = (await printed(page, "Letter")).flatMap(({ lines }) => lines).join("\n");
  expect(text).toContain("Doug Osborne");
  expect(text).not.toMatch(/Sheet 1|Candidates/);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  const place = (app: Cellmate) => app.page.locator(".make-it h3");

  test("Make it goes a row at a time, and remembers the place", async ({ app, page }) => {
    const grid = await design(page, BLANKET, YARNS);
    await app.press("Make it", "Next row");
    await expect(place(app)).toHaveText("Row 2 of 12");
    await expect(page.locator(".pieces bdi")).toHaveText(grid[1].map(([, name]) => name));
    await app.reload();
    await app.button("Next row").dblclick();
    await expect(place(app)).toHaveText("Row 3 of 12");

    const other = await app.newTab("#/color-grid");
    await panel(other.page, "Export");
    await other.press("Make it");
    await expect(place(other)).toHaveText("Row 3 of 12");
    await other.page.getByLabel("Rows made").fill("11");
    await app.press("Finish");
    await expect(place(other)).toHaveText("Every row is made.");
    await app.press("Close");
    await app.reload();
    await expect(app.button("New grid")).toBeVisible();
    await expect(place(app)).toHaveCount(0);
  });
});

test("Make it says when storage has no room for the place", async ({ app, page }) => {
  await design(page, BLANKET, YARNS);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await app.press("Make it", "Next row");
  await expect(page.getByRole("dialog")).toContainText(/Row 2 of 12.*note your row/);
});

test("a double click on a print button prints what it names", async ({ app, page }) => {
  await design(page, CANVAS, CLASSIC);
  await app.button("Print a chart").dblclick();
  const [{ lines }] = await printed(page, "A4");
  expect(lines[1]).toContain("Sheet 1 of 1");
});
