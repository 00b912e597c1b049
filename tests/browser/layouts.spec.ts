// A maker's whole jobs in Color Grid.
import type { Page } from "@playwright/test";
import { expect, test } from "./support/cellmate.js";
import { inks, middle, open, press, shown } from "./support/studio.js";

const LIST = "Colour;Amount\nCream;24\nMustard;18\nNavy;20\nCharcoal;12\nSage;16\nRust;10\nPlum;14";
const BLANKET = "9x12 C:hv<=24 M:hv<=18 N:hv<=20 H:hv<=12 S:hv<=16 R:hv<=10 P:hv<=14";
const STUBBORN =
  "32x27 A:hv=106 B:hv=41 C:hv=69 D:hv=54 E:hv=53 F:hv=140 G:hv=62 H:hv=125 I:hv=96 J:hv=118 apart=CDFI:hvc ~rows ~columns";

const rules = (page: Page) => page.locator("[data-rules]");
const answer = (page: Page) => page.locator("[data-answer]");
const status = (page: Page) => page.locator(".status");
const form = (page: Page) => page.getByRole("dialog", { name: "Start from what I have" });
const pot = (page: Page, name: string) => page.getByRole("button", { name: `Keep ${name} apart` });

test("a blanket takes four actions and its list, and its dark colours two taps", async ({
  page,
}) => {
  await open(page, {});
  await press(page, "Start from what I have");
  await expect(form(page).getByLabel("Rows")).toBeFocused();
  for (const key of ["9", "Tab", "1", "2", "Tab"]) await page.keyboard.press(key);
  await page.keyboard.insertText(LIST);
  await expect(form(page)).toContainText("You have 114 pieces and need 108: 6 to spare.");
  await press(page, "Lay it out");
  await expect(rules(page)).toHaveAttribute("data-rules", BLANKET);
  await expect(answer(page)).toHaveAttribute("data-answer", /^([CMNHSRP]{12} ?){9}$/);
  const navy = (await shown(page, "answer")).split("N").length - 1;
  await expect(page.locator(".stock-row", { hasText: "Navy" })).toContainText(
    `${navy} used, ${20 - navy} left`,
  );

  await pot(page, "Navy").click();
  await pot(page, "Charcoal").dblclick();
  await expect(pot(page, "Charcoal")).toHaveAttribute("aria-pressed", "false");
  await pot(page, "Rust").dragTo(pot(page, "Plum"));
  await expect(rules(page)).toHaveAttribute("data-rules", `${BLANKET} apart=NH apart=RP`);
  await expect(answer(page)).toHaveAttribute("data-answer", /^(?!.*(NH|HN|RP|PR))/);
  await page.getByLabel("Amount of Cream").fill("30");
  await page.reload();
  await expect(rules(page)).toHaveAttribute("data-rules", /C:hv<=30 .* apart=RP$/);
});

test("a wrong list names its line, and outlasts closing the form and a reload", async ({
  page,
}) => {
  await open(page, {});
  await press(page, "Start from what I have");
  await form(page).getByLabel("Your colours").fill("Navy 20\nCream lots");
  await press(page, "Lay it out");
  await expect(form(page)).toContainText("Line 2, “Cream lots”, has no amount.");
  await page.keyboard.press("Escape");
  await page.reload();
  await press(page, "Start from what I have");
  await expect(form(page).getByLabel("Your colours")).toHaveValue("Navy 20\nCream lots");
});

test("one seed gives the layout that it gives natively", async ({ page }) => {
  const text = "12x9 C:hv<=24 M:hv<=18 N:hv<=20 K:hv<=12 S:hv<=16 R:hv<=10 B:hv<=14 apart=NK ~rows";
  await open(page, { rules: text, seed: "1", show: "answer" });
  await expect(answer(page)).toHaveAttribute("data-answer", /^CBCRSMNMK /);
});

test("too much of a colour is counted at once, and using fewer gives a grid", async ({
  app,
  page,
}) => {
  await open(page, { rules: "8x12 C:hv=58 N:hv=20 R:hv=18", names: "cream", show: "answer" });
  await expect(app.alert).toContainText("you have 58 cream, and only 48 fit without touching.");
  await press(page, "Use fewer");
  await expect(answer(page)).toHaveCount(1);
  await expect(rules(page)).toHaveAttribute("data-rules", /C:hv=48/);
});

test("the best grid so far is taken with its clashes, and is no answer", async ({ app, page }) => {
  await open(page, { rules: STUBBORN, seed: "1", show: "answer" });
  await expect(status(page)).toContainText(/The best grid so far has \d+ clashes/);
  await expect(answer(page).or(app.alert)).toHaveCount(0);
  await press(page, "Stop");
  await expect(status(page)).toContainText("Stopped.");
  await press(page, "Take it");
  await expect(status(page)).toContainText("clashes in all");
  const said = await status(page).innerText();
  await page.reload();
  await expect(status(page)).toHaveText(said);
  await expect(answer(page).or(app.alert)).toHaveCount(0);
});

test("two clicks or a drag swap cells, and what that breaks shows at once", async ({ page }) => {
  const grid = "RYB YBR BRY";
  await open(page, { rules: "3x3 R:hv Y:hv B:hv even", mode: "read", fill: grid, aspect: "1:1" });
  await press(page, "Swap");
  const [first, second] = [await middle(page, 3, 0, 0), await middle(page, 3, 0, 1)];
  await page.mouse.click(...first);
  await page.mouse.click(...second);
  await expect(status(page)).toHaveText(
    "Yellow touches yellow above or below, at row 1, column 1.",
  );
  await expect(answer(page)).toHaveCount(0);

  await page.mouse.move(...second);
  await page.mouse.down();
  await page.mouse.move(...first);
  await page.mouse.up();
  await expect(answer(page)).toHaveAttribute("data-answer", grid);
});

test("a size that the blocks do not fit is kept, and other blocks are offered", async ({
  page,
}) => {
  await open(page, {});
  for (const [side, length] of Object.entries({ Rows: "12", Columns: "9" })) {
    await page.getByLabel(side, { exact: true }).fill(length);
    await page.keyboard.press("Enter");
  }
  await press(page, "Add a colour");
  await press(page, "Use 4×3 blocks");
  await press(page, "Spread them");
  await expect(rules(page)).toHaveAttribute(
    "data-rules",
    "12x9 R:hc Y:hc B:vc P:vc G even ~rows ~columns ~blocks=4x3",
  );
  await expect(answer(page)).toHaveCount(1);
});

test("the candidates are sorted by how they run", async ({ page }) => {
  await open(page, { rules: "8x8 R Y rows", seed: "1", show: "answer" });
  await press(page, "24 more");
  await expect(page.locator(".candidate")).toHaveCount(25);
  const sideways = async (order: string) => {
    await page.getByLabel("Sort candidates").selectOption(order);
    await press(page, "Candidate 1");
    const rows = (await shown(page, "answer")).split(" ");
    const alike = (down: number, right: number) =>
      rows.flatMap((row, y) => [...row].filter((cell, x) => cell === rows[y + down]?.[x + right]));
    return alike(0, 1).length - alike(1, 0).length;
  };
  expect(await sideways("Most horizontal")).toBeGreaterThan(await sideways("Most vertical"));
});

test("dark colours that look alike get their letters", async ({ page }) => {
  const design = { rules: "3x3 H I", mode: "read", fill: "III III III", aspect: "1:1" };
  await open(page, { ...design, colors: "ffffff,1f2f5c" });
  await expect.poll(async () => (await inks(page, 3))[4]).toBe("1f2f5c");
  // The stem of the letter is in the middle of its cell.
  await open(page, { ...design, colors: "383a3d,1f2f5c" });
  await expect.poll(async () => (await inks(page, 3))[4]).toBe("ffffff");
});

test("The Program says that a layout is not for it", async ({ page }) => {
  await open(page, { rules: BLANKET, watch: "program" });
  await expect(page.getByText("The Program doesn't work with more than 8 colours")).toBeVisible();
});
