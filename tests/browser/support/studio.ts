// Color Grid's page, whose board is a canvas.
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect } from "./cellmate.js";

export const SMALL = "6x6 R:hv Y:hv B:hv rows columns blocks=2x3";
/** These are too large for SAT, and no part or tile of them settles it. */
export const ENDLESS = "123x123 R:c Y:c B:c rows columns blocks=3x3";

export const open = (page: Page, query: Record<string, string>) =>
  page.goto(`#/color-grid?${new URLSearchParams(query)}`);
export const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).click();
export const panel = (page: Page, name: string) => page.getByRole("tab", { name }).click();
export const unfoldTexts = (page: Page) => page.getByText("Rules and pins as text").click();
export const shown = async (page: Page, name: string) =>
  (await page.getAttribute(`[data-${name}]`, `data-${name}`)) ?? "";

export const ALL_MET = "This grid follows all your rules.";

/** Waits for a grid that follows the rules, at a size such as `16x32`. */
export async function found(page: Page, size: string) {
  await expect(page.locator("[data-rules]")).toHaveAttribute("data-rules", RegExp(`^${size} `));
  await expect(page.getByText(ALL_MET)).toBeVisible();
}

export async function newGrid(page: Page) {
  await press(page, "New grid");
  return shown(page, "answer");
}

export async function download(page: Page, button: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFile(await file.path());
}

/** The middle of a cell of a square grid with square cells. */
export async function middle(page: Page, side: number, row: number, column: number) {
  const box = await page.locator("#board").boundingBox();
  if (!box) throw new Error("there is no board");
  const cell = (Math.min(box.width, box.height) - 24) / side;
  const offset = (place: number) => (place + 0.5 - side / 2) * cell;
  return [box.x + box.width / 2 + offset(column), box.y + box.height / 2 + offset(row)] as const;
}

/** The colour of each cell on the canvas of such a grid, as six hex digits. */
export async function inks(page: Page, side: number) {
  const box = await page.locator("#board").boundingBox();
  const points = [];
  for (let cell = 0; cell < side * side; cell++) {
    const [x, y] = await middle(page, side, Math.floor(cell / side), cell % side);
    points.push([x - (box?.x ?? 0), y - (box?.y ?? 0)]);
  }
  const pixels = await page
    .locator("#board canvas")
    .evaluate((canvas: HTMLCanvasElement, points) => {
      const context = canvas.getContext("2d");
      return points.map(([x, y]) => [...(context?.getImageData(x, y, 1, 1).data ?? [])]);
    }, points);
  return pixels.map(hex);
}

export const hex = (pixel: number[]) => Buffer.from(pixel.slice(0, 3)).toString("hex");

/** What a grid's cells should look like, given the ink of each letter. */
export const inked = (grid: string, colors: Record<string, string>) =>
  [...grid.replaceAll(" ", "")].map((letter) => colors[letter]);
