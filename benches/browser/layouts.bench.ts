// How many layouts Color Grid decides in Chromium: the recorded cases, and the native benchmark's.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { decide, decidedShare, type Result, report } from "./decide.js";

interface Project {
  rules: string;
  read?: string;
  truth?: "possible" | "impossible" | "unknown";
}

const projectsIn = (lines: string): Project[] =>
  lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

async function decideAll(page: Page, projects: Project[]): Promise<Result[]> {
  const results = [];
  for (const { rules, read = "", truth } of projects) {
    const result = await decide(page, { rules, read, seed: "1" });
    if (truth === "possible") expect.soft(result.kind, rules).toBe("filled");
    if (truth === "impossible") expect.soft(result.kind, rules).toBe("impossible");
    results.push(result);
  }
  return results;
}

test("the recorded layouts", async ({ page }) => {
  const cases = projectsIn(readFileSync("tests/cases/layouts.jsonl", "utf8"));
  const results = await decideAll(page, cases);
  report("The recorded cases", results);
  const fills = results.filter((result) => result.grid).map((result) => result.milliseconds);
  console.log(`  slowest fill ${Math.max(...fills).toFixed(0)} ms`);
});

test("random layouts", async ({ page }) => {
  const list = "cargo bench --quiet --no-default-features --bench layouts -- --list";
  const results = await decideAll(page, projectsIn(execSync(list, { encoding: "utf8" })));
  report(`Draw ${process.env.CELLMATE_DRAW ?? 1}`, results);
  expect(decidedShare(results)).toBeGreaterThanOrEqual(0.93);
});
