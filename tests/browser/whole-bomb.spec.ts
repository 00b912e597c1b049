// An expert works five modules by keys alone. The defuser has the true ones, in another browser.
import { ANTS, antsCases, type Case, CRULE, dracoCases, link } from "./support/cases.js";
import { Cellmate, expect, test } from "./support/cellmate.js";
import { obey } from "./support/defuser.js";

const digitSum = (serial = "") =>
  [...serial.replace(/\D/g, "")].reduce((sum, digit) => sum + Number(digit), 0);

/** Of the edgework, The cRule uses only the sum of the serial number's digits. */
const [DRACO] = dracoCases.filter(({ serial }) => digitSum(serial) === digitSum(CRULE.bomb));
const MODULES: Case[] = [ANTS, antsCases[0], CRULE, DRACO, dracoCases[1]];
const KEYS: Record<string, string> = { "game-of-ants": "1", "the-crule": "2", "draco-plate": "3" };
/** E5 is black, and is heard as white. */
const MISHEARD = ANTS.read.replace("kwkwk A2E", "kwkww A2E");

test("five modules by keys alone, with a misheard cell and a strike", async ({
  app,
  page,
  browser,
}) => {
  const defuser = new Cellmate(await browser.newPage());
  const turnTo = async ({ slug, read }: Case) => {
    await defuser.open(link({ slug, read, bomb: DRACO.bomb }, { mode: "generated" }));
    await defuser.press("Module controls");
  };
  const readBack = async ({ slug }: Case) => {
    for (const line of await app.lines()) {
      await expect(app.readBack.locator("[aria-current]")).toHaveText(line);
      await obey(defuser, slug, [line]);
      await app.keys("Space");
    }
  };

  await app.open();
  await app.tabTo(app.bombField);
  await app.type(`${DRACO.bomb} solved=0`);
  for (const module of MODULES) {
    await app.keys("Alt+n", KEYS[module.slug]);
    await app.type(module === ANTS ? MISHEARD : module.read);
  }
  await app.expectStates(...MODULES.map(() => "Ready to answer"));

  await turnTo(ANTS);
  await app.keys("Alt+ArrowDown", "ControlOrMeta+Enter");
  await readBack(ANTS);
  await expect(defuser.verdict).toHaveText("1 strike");
  await app.keys("Alt+x");
  await expect(page.getByRole("list", { name: "Ask again" })).toContainText("Row");
  await app.keys("/", "ControlOrMeta+End", ...Array(16).fill("ArrowLeft"), "Backspace", "k");
  await app.keys("Alt+s");
  await app.expectAnswer(ANTS.answer);
  await expect(app.readBack).toContainText("Also flip");
  await app.keys("ControlOrMeta+Enter");
  await readBack(ANTS);
  await expect(defuser.verdict).toContainText("Solved");
  await app.keys("Alt+Enter");

  for (const module of MODULES.slice(1)) {
    await turnTo(module);
    await app.keys("Alt+ArrowDown", "ControlOrMeta+Enter");
    // The last plate was recorded on another bomb.
    if (module !== dracoCases[1]) await app.expectAnswer(module.answer);
    await readBack(module);
    await expect(defuser.verdict).toHaveText("Solved");
    await app.keys("Alt+Enter");
  }
  await app.expectStates(...MODULES.map(() => "Solved"));
  await expect(app.bomb).toHaveAttribute("data-edgework", `${DRACO.bomb} strikes=1 solved=5`);
});
