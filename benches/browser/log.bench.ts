import { writeFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { median } from "../../tests/browser/support/cases.js";
import { picker, plain, seeded, without } from "../../tests/browser/support/logs.js";
import { wasmMemory } from "../../tests/browser/support/memory.js";

const RUNS = 3;
const OTHERS = "[Wires #1] Cut the third wire.\r\n \r\n(Filename:  Line: 51)\r\n\r\n".repeat(
  15_000,
);
const END = seeded.repeat(30);
/** Each is repeated to fill a file, before the bombs of `END`. */
const PIECES = {
  "other modules": OTHERS,
  "our modules": plain,
  // With the wrong serial number, each module is tried on every bomb that it could be on.
  "one endless Factory round": without(plain, /^\[State]/).replace("RQ1WC0", "AB3CD4"),
};

for (const [name, piece] of Object.entries(PIECES)) {
  test(`a log of ${name}`, async ({ browser }, info) => {
    const memories = [];
    for (const megabytes of [50, 150]) {
      const path = info.outputPath("long.log");
      await writeFile(path, piece.repeat((megabytes * 1e6) / Buffer.byteLength(piece)) + END);
      const times = [];
      let bytes = 0;
      for (let run = 0; run < RUNS; run++) {
        const page = await browser.newPage();
        await page.goto("#/log");
        await picker(page).waitFor({ state: "attached" });
        const start = performance.now();
        await picker(page).setInputFiles(path);
        await page.waitForFunction(() => document.querySelector("a[data-module]"));
        times.push((performance.now() - start) / 1000);
        bytes = await wasmMemory(page);
        await page.close();
      }
      const [seconds, used] = [median(times), bytes / 1e6].map((value) => value.toFixed(1));
      console.log(`${megabytes} MB of ${name}: ${seconds} s, ${used} MB of memory`);
      expect.soft(median(times)).toBeLessThan(megabytes / 10);
      memories.push(bytes);
    }
    expect(memories[1] / memories[0]).toBeLessThan(1.5);
  });
}
