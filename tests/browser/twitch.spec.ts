import { ANTS, link } from "./support/cases.js";
import { expect, test } from "./support/cellmate.js";

test("a copied message counts as sent, until that is taken back", async ({ app, page }) => {
  const bomb = "VF2SD4 0B 0H *BOB *MSA *SND TRN [RCA, RJ] solved=1 modules=11";
  const painting = "!12 r b4 a5 m b2 c2 a3 d3 d4 p b3 c3 a4 c4";
  const messages = page.locator("[data-command]");
  await app.open(link({ slug: "langtons-ant", bomb }, { show: "answer" }));
  await page.getByLabel("Module number").fill("12");
  await expect(messages).toHaveText([painting, "!12 submit"]);
  await expect(messages.first()).toHaveAttribute("data-command", painting);

  await messages.first().dblclick();
  await expect.poll(() => app.clipboard()).toBe(painting);
  await expect(messages).toHaveText([painting, "!12 submit"]);
  await app.press("One more solved module");
  await app.reload();
  await expect(messages).toHaveText(["!12 clear", /^!12 r /, "!12 submit"]);
  await app.press("I didn't send it");
  await expect(messages).toHaveText([/^!12 r /, "!12 submit"]);
});

test("Game of Ants, which has no command, shows no place for one", async ({ app, page }) => {
  await app.open(link(ANTS, { show: "answer" }));
  await expect(app.answer).toContainText("Submit");
  await expect(page.getByRole("group", { name: "Twitch Plays" })).toBeHidden();
  await expect(page.locator("[data-command]")).toHaveCount(0);
});
