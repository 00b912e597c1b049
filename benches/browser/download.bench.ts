// A first visit over a 10 Mbit/s line, to a host that gzips its files.
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { createServer } from "http-server";
import { CASES, median } from "../../tests/browser/support/cases.js";
import { defineAppearance } from "./appearance.js";

const LINE = { downloadThroughput: 10_000_000 / 8, uploadThroughput: -1, latency: 20 };
const LOADS = 9;
const LIMIT_MS = 1500;

async function gzipSite(root: string) {
  await mkdir(root, { recursive: true });
  for (const file of await readdir("dist")) {
    const bytes = await readFile(`dist/${file}`);
    await writeFile(`${root}/${file}`, bytes);
    await writeFile(`${root}/${file}.gz`, gzipSync(bytes));
  }
}

test("from a first visit at 10 Mbit/s to a board", async ({ browser }, { outputDir: root }) => {
  await gzipSite(root);
  // http-server wraps Node's server, which alone knows the port.
  const { server } = createServer({ root, gzip: true }) as unknown as {
    server: ReturnType<typeof createServer>;
  };
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address() as AddressInfo;

  for (const [{ slug }] of CASES) {
    const times = [];
    for (let load = 0; load < LOADS; load++) {
      // Each new page has a context of its own, with nothing cached.
      const page = await browser.newPage();
      const devTools = await page.context().newCDPSession(page);
      await devTools.send("Network.enable");
      await devTools.send("Network.emulateNetworkConditions", { offline: false, ...LINE });
      await page.addInitScript(defineAppearance);
      await page.goto(`http://127.0.0.1:${port}/#/${slug}`, { waitUntil: "commit" });
      times.push(await page.evaluate(() => measured));
      await page.close();
    }
    console.log(`${slug}, at 10 Mbit/s: median ${median(times).toFixed(0)} ms, of ${LOADS}`);
    expect.soft(median(times), slug).toBeLessThan(LIMIT_MS);
  }
  server.close().closeAllConnections();
});
