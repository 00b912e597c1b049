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
