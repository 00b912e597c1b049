// Has Color Grid decide some rules, and times that.
import type { Page } from "@playwright/test";

const MILLISECONDS = 10_000;

export interface Result {
  milliseconds: number;
  grid?: string | null;
  kind: "filled" | "repeating" | "impossible" | "undecided";
}

export const link = (query: Record<string, string>): string =>
  `#/color-grid?${new URLSearchParams(query)}`;

/** Follows a link from an idle studio, and waits for a grid or a proof. */
export async function decide(page: Page, query: Record<string, string>): Promise<Result> {
  await page.goto(link({ rules: "1x2 R Y" }));
  await page.waitForSelector("[data-rules='1x2 R Y']");
  const measure = ([link, limit]: readonly [string, number]) =>
    new Promise<Result>((resolve) => {
      const start = performance.now();
      const end = (kind: Result["kind"], grid?: string | null) => {
        observer.disconnect();
        clearTimeout(timer);
        resolve({ milliseconds: performance.now() - start, kind, grid });
      };
      const text = (selector: string) => document.querySelector(selector)?.textContent ?? "";
      const observer = new MutationObserver(() => {
        const grid = document.querySelector("[data-answer]")?.getAttribute("data-answer");
        const verdict = text(".status .good");
        if (grid && verdict) end(verdict.includes("It repeats") ? "repeating" : "filled", grid);
        else if (text("[role=alert]").startsWith("No grid is possible")) end("impossible");
      });
      const timer = setTimeout(() => end("undecided"), limit);
      observer.observe(document.body, { subtree: true, attributes: true, childList: true });
      location.hash = link;
    });
  return page.evaluate(measure, [link({ ...query, show: "answer" }), MILLISECONDS] as const);
}

export function report(name: string, results: Result[]): void {
  const kinds = ["filled", "repeating", "impossible", "undecided"].map(
    (kind) => `${results.filter((result) => result.kind === kind).length} ${kind}`,
  );
  const times = results.map((result) => result.milliseconds).sort((a, b) => a - b);
  const at = (share: number) => `${times[Math.floor(times.length * share)].toFixed(0)} ms`;
  console.log(`${name}: ${kinds.join(", ")}`);
  console.log(`  median ${at(0.5)}, 90th percentile ${at(0.9)}, 96th ${at(0.96)}`);
}

export const decidedShare = (results: Result[]): number =>
  results.filter((result) => result.kind !== "undecided").length / results.length;
