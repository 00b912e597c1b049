// What a page prints, read back from its PDF.
import type { Page } from "@playwright/test";
import { getDocumentProxy } from "unpdf";

/** A piece of text. Its start and the height of its middle are in points, from the top left. */
type Piece = { text: string; x: number; y: number };

export type Sheet = {
  /** The level text, a line at a time from the top. */
  lines: string[];
  level: Piece[];
  /** The text that is turned on end, from the left. */
  upright: string[];
};

export async function printed(page: Page, format: "A4" | "Letter"): Promise<Sheet[]> {
  const pdf = await getDocumentProxy(new Uint8Array(await page.pdf({ format })));
  const sheets: Sheet[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const sheet = await pdf.getPage(number);
    const [level, upright]: Piece[][] = [[], []];
    for (const item of (await sheet.getTextContent()).items) {
      if (!("str" in item) || !item.str.trim()) continue;
      const [, turn, , size, x, y] = item.transform;
      const piece = { text: item.str, x, y: sheet.view[3] - y - 0.35 * size };
      (Math.abs(turn) < 0.01 ? level : upright).push(piece);
    }
    sheets.push({ lines: lines(level), level, upright: fromTheLeft(upright) });
  }
  return sheets;
}

const fromTheLeft = (pieces: Piece[]) =>
  [...pieces].sort((a, b) => a.x - b.x).map(({ text }) => text);

function lines(pieces: Piece[]): string[] {
  const lines: Piece[][] = [];
  for (const piece of [...pieces].sort((a, b) => a.y - b.y)) {
    const last = lines.at(-1);
    if (last && piece.y - last[0].y < 1.5) last.push(piece);
    else lines.push([piece]);
  }
  return lines.map((line) => fromTheLeft(line).join(" ").replace(/\s+/g, " "));
}
