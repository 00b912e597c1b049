// The cases recorded from the modules, in the page's canonical text.
import { readdirSync, readFileSync } from "node:fs";

export interface Case {
  slug: string;
  read: string;
  bomb?: string;
  /** For The cRule this is the module's own solution, which may be one of many. */
  answer: string;
}

function records<Record>(name: string): Record[] {
  const text = readFileSync(new URL(`../../cases/${name}.jsonl`, import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

interface AntsRecord {
  grid: string[];
  ants: string[];
  final: string[];
  final_ants: string[];
  exits: string[];
  tags: string[];
}

const antsReadout = ({ grid, ants }: AntsRecord) => [...grid, ...ants.toSorted()].join(" ");

/** Tagged cases are left out, because some of them have two answers. */
export const antsCases = records<AntsRecord>("game-of-ants")
  .filter(({ tags }) => tags.length === 0)
  .map((record): Case => {
    const { final, final_ants, exits } = record;
    const answer = [...final, ...final_ants.toSorted(), "exit", ...exits.toSorted()].join(" ");
    return { slug: "game-of-ants", read: antsReadout(record), answer };
  });

export const endlessAnts = records<AntsRecord>("game-of-ants-unsolvable").map(antsReadout);

interface CRuleRecord {
  serial: string;
  grid: string[];
  symbols: { cell: number; suits: string }[];
  module_solution: string[];
  solution_count: number;
  rules: Record<string, number>;
}

export const cRuleCases = records<CRuleRecord>("the-crule").map((record) => {
  const letters = (suits: string) => suits.replace(/./g, (suit) => "scdh"["♤♧♢♡".indexOf(suit)]);
  const symbols = record.symbols.map(({ cell, suits }) => `${cell}=${letters(suits)}`);
  return {
    slug: "the-crule",
    read: [...record.grid, ...symbols].join(" "),
    bomb: record.serial,
    answer: record.module_solution.join(" "),
    solutions: record.solution_count,
    rules: record.rules,
  };
});

interface DracoRecord {
  serial: string;
  ports: number;
  rule_seed: number;
  numbers: number[];
  cyan: string;
  magenta: string;
  yellow: string;
  voids: string[];
  start: string[];
  stages: string[][];
  answer: string;
}

export const dracoCases = records<DracoRecord>("draco-plate").map((record) => {
  const { serial, ports, rule_seed, numbers, cyan, magenta, yellow } = record;
  return {
    ...record,
    slug: "draco-plate",
    read: [...numbers, cyan, magenta, yellow].join(" "),
    bomb: `${serial} ports=${ports}${rule_seed === 1 ? "" : ` seed=${rule_seed}`}`,
  };
});

/** These have one solution, so the page's answer must be the module's. */
export const uniqueCRuleCases = cRuleCases.filter(({ solutions }) => solutions === 1);
export const usualDracoCases = dracoCases.filter(({ rule_seed }) => rule_seed === 1);

export const ANTS: Case = {
  slug: "game-of-ants",
  read: "wkwkk kkwkk wwkwk kwkkw kwkwk A2E B2E D2W D4N",
  answer: "wwkkk wkkww kkkkw kwkkk kkkkk C1W D3E E2N exit W3",
};
export const CRULE = uniqueCRuleCases[0];
export const DRACO = dracoCases[0];

const OWN_FORMATS: Case[][] = [antsCases, cRuleCases, dracoCases];

/** Any other module's cases are in the canonical text, in a file that is named after it. */
export const canonicalCases = readdirSync(new URL("../../cases", import.meta.url))
  .filter((file) => file.endsWith(".jsonl"))
  .map((file) => file.replace(".jsonl", ""))
  .map((slug) => records<Case>(slug).map((record) => ({ ...record, slug })))
  .filter(([first]) => "read" in first)
  .map((cases) =>
    cases.map(
      ({ slug, read, bomb, answer }): Case => ({ slug, read, answer, ...(bomb && { bomb }) }),
    ),
  );

/** The cases of each module. `puzzles.spec.ts` holds this to the page's own list. */
export const CASES = [...OWN_FORMATS, ...canonicalCases];
export const EXAMPLES: Case[] = [ANTS, CRULE, DRACO, ...canonicalCases.map(([first]) => first)];
/** Those that have something to read out. */
export const READ_EXAMPLES = EXAMPLES.filter(({ read }) => read);

export function link(
  { slug, read, bomb }: { slug: string; read?: string; bomb?: string },
  more: Record<string, string | number | undefined> = {},
): string {
  const given = Object.entries({ read, bomb, ...more }).filter(([, value]) => value !== undefined);
  return `#/${slug}?${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}`;
}

export function bombLink(bomb: string, modules: { slug: string; read: string }[]): string {
  const given = modules.map(({ slug, read }) => ["module", `${slug}:${read}`]);
  return `#/bomb?${new URLSearchParams([["bomb", bomb], ...given])}`;
}

/** A bomb with a different Game of Ants under each of these names. */
export function namedBombLink(bomb: string, names: string[]): string {
  const given = names.flatMap((name, place) => [
    ["module", `${ANTS.slug}:${antsCases[place].read}`],
    ["name", name],
  ]);
  return `#/bomb?${new URLSearchParams([["bomb", bomb], ...given])}`;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
