// Random Color Grid rules of the kind that an artist might write, and random pins.
import type { Random } from "../../tests/browser/support/random.js";

const LETTERS = "RYBPGOTW";
const BANS = ["", "h", "v", "hv"].flatMap((edges) => ["", "c", "i"].map((more) => edges + more));

function pick<T>(items: readonly T[], random: Random): T {
  return items[random(items.length)];
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function pairs(firsts: number[], seconds: number[]): [number, number][] {
  return firsts.flatMap((first) => seconds.map((second): [number, number] => [first, second]));
}

/** Every group divides among the colours, so that no set is decided by its arithmetic alone. */
export function drawRules(random: Random): string {
  const colors = pick(range(3, 8), random);
  const sides = range(8, 48).filter((side) => side % colors === 0);
  const sizes = pairs(sides, sides);
  const ringed = sizes.filter(
    ([rows, columns]) =>
      rows % 2 === 0 && columns % rows === 0 && ((4 * columns) / rows) % colors === 0,
  );
  const hasRings = ringed.length > 0 && random(10) < 3;
  const [rows, columns] = pick(hasRings ? ringed : sizes, random);

  // Colours that all have the same bans make the tightest rules, and artists like them.
  const shared = random(3) === 0 ? pick(BANS, random) : undefined;
  const words = [`${rows}x${columns}`];
  for (const letter of LETTERS.slice(0, colors)) {
    const bans = shared ?? pick(BANS, random);
    words.push(bans ? `${letter}:${bans}` : letter);
  }

  const divisors = (side: number) => range(2, side - 1).filter((part) => side % part === 0);
  const blocks = pairs(divisors(rows), divisors(columns)).filter(
    ([height, width]) => (height * width) % colors === 0,
  );
  if (random(4) < 3) words.push("rows");
  if (random(4) < 3) words.push("columns");
  if (random(5) < 3) words.push(`blocks=${pick(blocks, random).join("x")}`);
  if (hasRings) words.push("rings");
  return words.join(" ");
}

/** Keeps from 2% to 40% of a grid's cells. */
export function drawPins(grid: string, random: Random): string {
  const percent = 2 + random(39);
  return grid.replace(/[A-Z]/g, (letter) => (random(100) < percent ? letter : "."));
}
