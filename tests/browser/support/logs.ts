// The recorded game logs, and ways to give one to the page.
import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";

const read = (name: string): string => readFileSync(`tests/cases/logs/${name}.log`, "utf8");

export const plain = read("1-plain");
export const seeded = read("3-rule-seed-crlf");
export const multiple = read("4-multiple-bombs");
export const modded = read("5-modded-ports");
export const ownSeed = read("6-seed-on-the-module");

/** A log without the lines that match. */
export const without = (log: string, pattern: RegExp): string =>
  log
    .split("\n")
    .filter((line) => !pattern.test(line))
    .join("\n");

/** Two bombs with nothing to tie modules to them, and a Draco Plate that fits neither. */
export const unsettled = without(multiple, /LFABombInfo|"serial"/).replace("kwwwwkkw", "kkkkkkkk");

/** As the game's other log has it. */
export const stamped = plain.replace(/^/gm, " INFO 2023-08-05 18:40:47,953 ");

export const ansi = plain.replace(/\P{ASCII}/gu, "?");

export const picker = (page: Page): Locator => page.locator("input[type=file][data-import]");

export const pick = (page: Page, text: string): Promise<void> =>
  picker(page).setInputFiles({ name: "log", mimeType: "text/plain", buffer: Buffer.from(text) });
