// A defuser who knows nothing of the puzzles, and does just what a read-back says.
import type { Cellmate } from "./cellmate.js";

/** Whatever presses things: a mouse, a finger or a keyboard. */
export type Hand = Pick<Cellmate, "press" | "pick">;

export const COLORS: Record<string, string> = {
  K: "Black",
  R: "Red",
  G: "Green",
  B: "Blue",
  Y: "Yellow",
  C: "Cyan",
  M: "Magenta",
  W: "White",
};

function times(line: string): number {
  const said = line.match(/twice|\w+(?= times)/)?.[0] ?? "once";
  const words = ["once", "twice", "three", "four", "five", "six", "seven", "eight"];
  return words.indexOf(said) + 1 || Number(said);
}

async function ants(hand: Hand, line: string) {
  const [order, rest = ""] = line.split(/^Flip: |^Also flip |, then /).filter(Boolean);
  if (order === "Press Clear.") return hand.press("Clear");
  if (order === "Press the blinking button.") return hand.press("Blinking button");
  if (order.startsWith("Arrow: ")) await hand.pick(order.replace("Arrow:", "Exit,"));
  if (order.startsWith("Ant button")) await hand.press(...Array(times(order)).fill(/^Ant button/));
  const cells = /^(Flip|Also flip)/.test(line) ? order : rest;
  for (const [said, cell] of cells.matchAll(/([A-E][1-5])(?: twice)?/g)) {
    await hand.pick(...Array(times(said)).fill(cell));
  }
}

async function cRule(hand: Hand, line: string) {
  await hand.press(line.split(":")[0]);
  for (const [, row, places] of line.matchAll(/row (\d) at ([\d, ]*\d)/g)) {
    await hand.pick(...places.split(",").map((place) => `Row ${row} at ${Number(place)}`));
  }
}

async function draco(hand: Hand, line: string) {
  const area = line.match(/^(Hollow|Filled)/)?.[0];
  if (area) await hand.press(...Array(times(line)).fill(area));
}

async function stagedGrid(hand: Hand, line: string) {
  const [, button] = line.match(/^Press (\w+)\.$/) ?? line.match(/^(\w+):/) ?? [];
  if (button) await hand.press(button);
  const [, row, places] = line.match(/row (\d) at (.*)/) ?? [];
  const cells = places?.split(", ").map((place) => `Row ${row} at ${place}`);
  await hand.pick(...(cells ?? line.match(/[A-H]\d/g) ?? []));
}

export async function obey(hand: Hand, slug: string, lines: string[]) {
  const follow =
    { "game-of-ants": ants, "the-crule": cRule, "draco-plate": draco }[slug] ?? stagedGrid;
  for (const line of lines.map((line) => line.replace(/\s/g, " "))) {
    await (line === "Submit." ? hand.press("Submit") : follow(hand, line));
  }
}
