import { readFile, truncate, writeFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, test } from "./support/cellmate.js";

const PLAIN = "tests/cases/logs/1-plain.log";
const plain = await readFile(PLAIN, "utf8");
const MODULES_IN_PLAIN = 6;

const modules = (page: Page) => page.locator("a[data-module]");
const picker = (page: Page) => page.locator("input[type=file][data-import]");
const pick = (page: Page, text: string) =>
  picker(page).setInputFiles({ name: "log", mimeType: "text/plain", buffer: Buffer.from(text) });

test.beforeEach(({ app }) => app.open("#/log"));

test("a picked log lists its modules and strikes, and a link opens one", async ({ app, page }) => {
  await picker(page).setInputFiles(PLAIN);
  await expect(modules(page)).toHaveCount(MODULES_IN_PLAIN);
  await expect(page.getByRole("heading", { name: "Bomb 1" })).toContainText("RQ1WC0 · 3 ports");
  await expect(page.locator(".slip")).toContainText([/cell 9/, /kwwk.*kwwwwkkw.*Press 4 is D3/]);
  await page.locator("a[data-module=draco-plate]").last().click();
  await expect(app.answer).toHaveCount(0);
  await app.press("Show solution");
  const answer = await app.answer.getAttribute("data-answer");
  expect(plain).toContain(`: ${answer}\n`);
  await page.goBack();
  await expect(modules(page)).toHaveCount(MODULES_IN_PLAIN);
});

test("a log can be pasted or dropped", async ({ app, page }) => {
  await page.getByLabel("Paste a log").focus();
  await app.paste(plain);
  await expect(modules(page)).toHaveCount(MODULES_IN_PLAIN);
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "log"));
    return data;
  }, plain + plain);
  await page.locator(".drop").dispatchEvent("drop", { dataTransfer });
  await expect(modules(page)).toHaveCount(2 * MODULES_IN_PLAIN);
});

test("a module that is cut short is listed, and the rest still open", async ({ page }) => {
  await pick(page, `${plain}[Game of Ants #9] The initial state of the grid is:\n`);
  await expect(page.getByText("Game of Ants #9 is cut short")).toBeVisible();
  await expect(modules(page)).toHaveCount(MODULES_IN_PLAIN);
});

test("a logged answer that is not ours is said, and stays text", async ({ page }) => {
  await pick(page, plain.replace("kwwwwkkw", "<i/id=made>"));
  await expect(page.getByText("logged <i/id=made>, which differs")).toBeVisible();
  await expect(page.locator("#made")).toHaveCount(0);
});

test("modules are found at the end of a log of many pieces", async ({ page }) => {
  await pick(page, "[Wires #1] Cut the third wire.\n".repeat(200_000) + plain);
  await expect(modules(page)).toHaveCount(MODULES_IN_PLAIN);
});

test("a file with none of our modules, or over 200 MB, says so", async ({ app, page }, info) => {
  await pick(page, "[Wires #1] Cut the third wire.\n");
  await expect(app.alert).toContainText("none of our modules");
  const huge = info.outputPath("huge.log");
  await writeFile(huge, plain);
  await truncate(huge, 200_000_001);
  await picker(page).setInputFiles(huge);
  await expect(app.alert).toContainText("200 MB");
  await expect(modules(page)).toHaveCount(0);
});

test("Back finds a long report as it was left", async ({ app, page }) => {
  await pick(page, plain.repeat(101));
  await app.press("Show more bombs");
  await modules(page).last().click();
  await expect(app.board).toBeVisible();
  await page.goBack();
  await expect(modules(page)).toHaveCount(101 * MODULES_IN_PLAIN);
  await expect(modules(page).last()).toBeInViewport();
});
