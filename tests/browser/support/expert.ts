// An expert who works a module by hand with the board's own tools, knowing how it comes out.
import { type Case, CRULE, DRACO } from "./cases.js";
import type { Cellmate } from "./cellmate.js";

const FACINGS: Record<string, number> = { N: 0, E: 1, S: 2, W: 3 };
const SIDES: Record<string, string> = {
  N: "north side, column",
  E: "east side, row",
  S: "south side, column",
  W: "west side, row",
};

const cellName = (index: number, width: number) =>
  `${"ABCDEFGH"[index % width]}${Math.floor(index / width) + 1}`;

/** Walks the first ant off the grid, and puts the others where they end. */
async function ants(app: Cellmate, { read, answer }: Case) {
  const [before, after] = [read, answer].map((text) => text.split(" ").slice(0, 5).join(""));
  await app.press("Walk");
  for (const [index, shade] of [...after].entries()) {
    if (shade !== before[index]) await app.cell(cellName(index, 5)).click({ button: "right" });
  }
  await app.press("Apply marks");
  const [left, exit] = answer.split(" exit ");
  await app.press(/^Ant 1,/);
  await app.pick(exit[0] === "W" ? `A${exit[1]}` : `E${exit[1]}`);
  await app.keys("1", exit[0] === "W" ? "ArrowLeft" : "ArrowRight");
  await app.expectCell(`Exit, ${SIDES[exit[0]]} ${exit[1]}`, "marked");
  for (const [index, ant] of left.split(" ").slice(5).entries()) {
    const tool = app.button(new RegExp(`^Ant ${index + 2},`));
    const facing = FACINGS[(await tool.getAttribute("data-facing")) ?? ""];
    await tool.click();
    await app.pick(...Array(1 + ((FACINGS[ant[2]] - facing + 4) % 4)).fill(ant.slice(0, 2)));
  }
}

async function cRule(app: Cellmate, { read, answer }: Case) {
  const [givens, colors] = [read, answer].map((text) => text.split(" ").slice(0, 4).join(""));
  const channels = { red: "RYMW", green: "GYCW", blue: "BCMW" };
  for (const [channel, lit] of Object.entries(channels)) {
    await app.board.focus();
    await app.type(`${CRULE.rules[channel]}`.padStart(2, "0"));
    const free = [...colors].filter((_, cell) => givens[cell] === ".");
    await app.type(free.map((color) => Number(lit.includes(color))).join(""));
  }
}

async function draco(app: Cellmate) {
  const grid = DRACO.stages[DRACO.stages.length - 1].join("");
  await app.board.focus();
  await app.type([...grid].map((cell) => Number(cell === "w")).join(""));
  await app.press("Void");
  await app.pick(...DRACO.voids);
  await app.press(Number(DRACO.serial[2]) % 2 === 0 ? "Column" : "Row");
  await app.pick(cellName(((DRACO.ports + 7) % 8) * 9, 8));
}

async function stagedGrid(app: Cellmate, { slug, answer }: Case) {
  const cells = answer.replaceAll(" ", "");
  await app.board.focus();
  if (slug !== "langtons-ant") return app.type(cells);
  for (const [index, letter] of [...cells].entries()) {
    if (letter === ".") continue;
    await app.pick(cellName(index, 5));
    await app.type(letter);
  }
}

export function workByHand(app: Cellmate, example: Case): Promise<void> {
  const work = { "game-of-ants": ants, "the-crule": cRule, "draco-plate": draco }[example.slug];
  return (work ?? stagedGrid)(app, example);
}
