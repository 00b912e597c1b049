import type { Page, Worker } from "@playwright/test";

/** The bytes of wasm memory that a page has, or one of its workers. */
export async function wasmMemory(page: Page, worker?: Worker): Promise<number> {
  const glue = (await page.getAttribute("link[rel=modulepreload]", "href")) ?? "";
  // Starting the glue again gives the exports of the instance that is running.
  const measure = async (glue: string): Promise<number> => {
    const { default: start } = await import(new URL(glue, location.href).href);
    return (await start()).memory.buffer.byteLength;
  };
  return worker ? worker.evaluate(measure, glue) : page.evaluate(measure, glue);
}

/** The bytes that wasm memory grows by for each visit from home to a puzzle, once it has settled. */
export async function growthPerVisit(page: Page, visits: number): Promise<number> {
  const visit = async (visits: number) => {
    for (let visit = 0; visit < visits; visit++) {
      for (const hash of [visit % 2 ? "#/game-of-ants" : "#/color-grid", "#/"]) {
        location.hash = hash;
        await new Promise((done) => addEventListener("hashchange", done, { once: true }));
        await new Promise(requestAnimationFrame);
      }
    }
  };
  await page.evaluate(visit, 20);
  const before = await wasmMemory(page);
  await page.evaluate(visit, visits);
  return ((await wasmMemory(page)) - before) / visits;
}
