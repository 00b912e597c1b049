import { truncate, writeFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, test } from "./support/cellmate.js";
import {
  ansi,
  modded,
  multiple,
  ownSeed,
  pick,
  picker,
  plain,
  stamped,
  unsettled,
} from "./support/logs.js";

const PLAIN = "tests/cases/logs/1-plain.log";
const MODULES_IN_PLAIN = 6;

const modules = (page: Page) => page.locator("a[data-module]");
const bombs = (page: Page) => page.getByRole("heading", { level: 3 });

test.beforeEach(({ app }) => app.open("#/log"));

test("a picked log lists its modules and strikes, and a link opens one", async ({ app, page }) => {
  await picker(page).setInputFiles(PLAIN);
  await expect(modules(page)).toHaveCount(MODULES_IN_PLAIN);
  await expect(page.getByRole("heading", { name: "Bomb 1" })).toContainText("RQ1WC0 · 3 ports");
  await expect(page.locator(".slip")).toContainText([
    /row 2 at 1/,
    /Press 4 is D3.*kwwk.*kwwwwkkw/,
  ]);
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

test("each bomb of a round opens whole, with its own edgework", async ({ app, page }) => {
  await pick(page, multiple);
  await expect(bombs(page)).toHaveText(["Bomb 1 RQ1WC0 · 3 ports", "Bomb 2 CJ7ZG2 · 1 port"]);
  await page.getByRole("link", { name: "Open the whole bomb" }).last().click();
  await app.expectBomb("CJ7ZG2 ports=1");
  await expect(app.modules).toHaveCount(2);
  await expect(page.locator("[data-edgework]")).toHaveAttribute("data-edgework", /\[RCA] \[Empty]/);
  await expect(app.answer).toHaveCount(0);
  await app.press("Show solution");
  await app.expectAnswer("kwkwwkkk");
  expect(await app.storage()).toEqual({});
});

test("a strike is in the words of the read-back, beside the module's answer", async ({
  app,
  page,
}) => {
  await pick(page, modded);
  const [entered, wanted] = [0, 1].map((side) => page.locator(".slip ol").nth(side).locator("li"));
  await expect(entered).toHaveText(["Hollow", "Filled, twice", "Hollow (wrong)"]);
  const lines = await wanted.allTextContents();
  await modules(page).click();
  expect(await app.noteReadBack()).toEqual([...lines, "Done: 8 presses in all."]);
});

test("a module opens with its own seed, whatever the visit's is", async ({ app, page }) => {
  for (const [log, bomb] of [
    [ownSeed, "N66IE6 ports=5 seed=1001"],
    [modded, "RQ1WC0 ports=3"],
  ]) {
    await app.open("#77");
    await app.follow("#/log");
    await pick(page, log);
    await expect(bombs(page)).toContainText(bomb.slice(0, 6));
    await modules(page).click();
    await app.expectBomb(bomb);
  }
});

test("a module whose bomb can't be told says so, and opens on either", async ({ app, page }) => {
  await pick(page, unsettled);
  await expect(bombs(page).last()).toHaveText("Bomb unknown");
  await expect(page.getByText("doesn't get its answer on any bomb in this round")).toBeVisible();
  await expect(page.getByText("Hollow, 8 times")).toBeHidden();
  await page.getByText("The module's answer").click();
  await expect(page.getByText("Hollow, 8 times")).toBeVisible();
  await page.getByRole("link", { name: "Open it on bomb 2" }).click();
  await app.expectBomb("CJ7ZG2 ports=1");
});

test("the report survives a module, Back and a reload, until a new log", async ({ app, page }) => {
  await pick(page, plain);
  await modules(page).first().click();
  await app.reload();
  await expect(app.board).toBeVisible();
  await page.goBack();
  await expect(modules(page)).toHaveCount(MODULES_IN_PLAIN);
  await app.reload();
  await expect(page.locator(".slip")).toHaveCount(2);
  await pick(page, multiple);
  await expect(modules(page)).toHaveCount(4);
  await app.reload();
  await expect(modules(page)).toHaveCount(4);
  expect(Object.keys(await app.storage())).toEqual(["cellmate:mistakes"]);
});

test("a report with no room in storage says so, and the last is gone", async ({ app, page }) => {
  await pick(page, modded);
  await expect(modules(page)).toHaveCount(1);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await pick(page, plain);
  await expect(page.getByText("a reload will lose it")).toBeVisible();
  await expect(modules(page)).toHaveCount(MODULES_IN_PLAIN);
  await app.reload();
  await expect(page.getByText("output_log.txt").first()).toBeVisible();
  await expect(modules(page)).toHaveCount(0);
});

test("the longest report still survives a reload", async ({ app, page }) => {
  await pick(page, plain.repeat(900) + multiple);
  await expect(page.getByText("These are its latest bombs")).toBeVisible();
  const headline = await page.locator(".total").innerText();
  await app.reload();
  await expect(page.locator(".total")).toHaveText(headline);
});

test("the wrong file is named, with the right one, and loses nothing", async ({ app, page }) => {
  await pick(page, plain);
  await expect(modules(page)).toHaveCount(MODULES_IN_PLAIN);
  await pick(page, stamped);
  await expect(app.alert).toContainText(/This is the wrong file.*output_log\.txt.*Player\.log/);
  await expect(modules(page)).toHaveCount(0);
  for (const path of [/AppData.LocalLow.Steel.*output_log/, /Library.Logs/, /unity3d.*Player/]) {
    await expect(page.locator(".folders").getByText(path).first()).toBeVisible();
  }
  await app.press("Copy the path for macOS");
  await expect.poll(() => app.clipboard()).toBe("~/Library/Logs/Unity/Player.log");
  await app.press("Show the last report");
  await expect(modules(page)).toHaveCount(MODULES_IN_PLAIN);

  await pick(page, stamped);
  await expect(app.alert).toBeVisible();
  await app.follow("#/");
  await page.goBack();
  await expect(modules(page)).toHaveCount(MODULES_IN_PLAIN);
});

test("a log that was saved as ANSI says so, and opens what it can", async ({ app, page }) => {
  await pick(page, ansi);
  await expect(app.alert).toContainText("ANSI");
  await expect(page.getByText("cut short")).toHaveCount(0);
  await expect(modules(page)).toHaveCount(2);
});

test("text that is typed or inserted is read, and a stray key is calm", async ({ app, page }) => {
  const field = page.getByLabel("Paste a log");
  await field.focus();
  await page.keyboard.insertText(multiple);
  await expect(modules(page)).toHaveCount(4);
  await app.reload();

  await field.press("x");
  await expect(page.getByText("Nothing from our modules yet.")).toBeVisible();
  await expect(app.alert).toHaveCount(0);
  await field.press("Backspace");
  await expect(modules(page)).toHaveCount(4);

  await field.fill("[Wires #1] Cut the third wire.\n[Wires #1] Solved.");
  await expect(app.alert).toContainText("none of our modules");
  await field.clear();
  await app.type(modded);
  await expect(page.locator(".slip")).toContainText("kwwk");
  await expect(field).toHaveValue(modded);
});

test("a log that replaces another can be taken back", async ({ app, page }) => {
  await pick(page, plain);
  await expect(modules(page)).toHaveCount(MODULES_IN_PLAIN);
  for (const number of [1, 2]) {
    await app.paste(`[Draco Plate #${number}] You pressed Black, which is correct.`);
    await expect(page.getByText(`#${number} is cut short`)).toBeVisible();
  }
  await app.press("Show the previous log");
  await expect(modules(page)).toHaveCount(MODULES_IN_PLAIN);
  await app.reload();
  await expect(modules(page)).toHaveCount(MODULES_IN_PLAIN);
});

test("a file can be dropped anywhere on the page", async ({ page }) => {
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "log"));
    return data;
  }, modded);
  await page.getByRole("banner").dispatchEvent("drop", { dataTransfer });
  await expect(modules(page)).toHaveCount(1);
});

test("a double click on a module does not edit its board", async ({ app, page }) => {
  await pick(page, plain);
  const row = await modules(page).first().boundingBox();
  const [x, y] = [450, (row?.y ?? 0) + 30];
  // The test's own pace must not part the two clicks.
  await page.evaluate(() => Object.defineProperty(Event.prototype, "timeStamp", { value: 0 }));
  await page.mouse.click(x, y);
  await expect(app.board).toBeVisible();
  const before = await app.labels();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(app.button("Undo")).toBeDisabled();
  await app.expectBoard(before);
  await page.mouse.click(x, y);
  await expect(app.button("Undo")).toBeEnabled();
});

test("a double click on Show the previous log goes back once", async ({ app, page }) => {
  await pick(page, plain);
  await expect(modules(page)).toHaveCount(MODULES_IN_PLAIN);
  await pick(page, multiple);
  await app.button("Show the previous log").dblclick();
  await app.reload();
  await expect(modules(page)).toHaveCount(MODULES_IN_PLAIN);
});
