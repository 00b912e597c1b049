import { ANTS, CRULE, READ_EXAMPLES } from "./support/cases.js";
import { type Cellmate, expect, PHONE, test } from "./support/cellmate.js";

const LIFE = READ_EXAMPLES.filter(({ slug }) => slug === "game-of-life-simple")[0];
const KEYS = { [ANTS.slug]: "1", [CRULE.slug]: "2", [LIFE.slug]: "5" };

const BREAKS: Record<string, (app: Cellmate) => Promise<void>> = {
  "a reload": (app) => app.reload(),
  "another module": async (app) => {
    await app.keys("Alt+n", "7");
    await expect(app.modules).toHaveCount(2);
    await app.keys("Alt+ArrowUp");
  },
};

for (const [name, leave] of Object.entries(BREAKS)) {
  for (const { slug, read } of [ANTS, CRULE, LIFE]) {
    test(`typing ${slug} goes on after ${name}`, async ({ app }) => {
      const stop = read.lastIndexOf(" ");
      await app.open();
      await app.keys(KEYS[slug]);
      await expect(app.field).toBeFocused();
      await app.type(read.slice(0, stop));
      await leave(app);
      await expect(app.field).toBeFocused();
      await app.type(read.slice(stop));
      await app.expectReadout(read);
    });
  }
}

test.describe("with no mouse", () => {
  test.use(PHONE);

  test("the first key goes on with the readout", async ({ app, page }) => {
    await app.open(`#/${ANTS.slug}`);
    await app.field.fill(ANTS.read.replace(" D2W D4N", ""));
    await app.reload();
    await expect(page.locator("main")).toBeFocused();
    await app.type(" D2W D4N");
    await app.expectReadout(ANTS.read);
  });
});
