import { towerPeg } from "../core/position.ts";
import { type DiskRange, type Puzzle, type PuzzleError, parsePuzzle, typedNumber } from "../core/puzzle.ts";
import { fail, ok, type Result } from "../core/result.ts";

export const LANGS = ["en", "zh"] as const;
export type Lang = (typeof LANGS)[number];

export type Params = Readonly<Record<string, string | undefined>>;

/** An address split into its parts. Each screen checks the parameters that it uses. */
export interface Link {
  readonly route: string;
  readonly params: Params;
}

export type LinkError =
  | PuzzleError
  | { readonly code: "bad-route"; readonly value: string }
  | {
      readonly code: "bad-choice";
      readonly field: string;
      readonly value: string;
      readonly choices: readonly string[];
    }
  | { readonly code: "bad-step"; readonly value: string; readonly max: bigint }
  | { readonly code: "bad-seed"; readonly value: string; readonly max: number }
  | { readonly code: "already-solved" };

export const PLAY_DISKS = { min: 1, max: 10, usual: 3 } satisfies DiskRange;
export const WATCH_DISKS = { min: 1, max: 64, usual: 3 } satisfies DiskRange;

export function parseLink(hash: string): Link {
  const [path = "", ...query] = hash.split("?");
  const params: Record<string, string> = {};
  new URLSearchParams(query.join("?")).forEach((value, name) => {
    params[name] = value;
  });
  return { route: path.replace(/^#?\/?/, "").replace(/\/$/, "") || "play", params };
}

export function printLink({ route, params }: Link): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) if (value !== undefined) query.set(name, value);
  return `#/${route}${String(query) ? `?${query}` : ""}`;
}

/** The language that a tag such as `zh-CN` asks for, if we have it. */
export function langOf(tag: string | null | undefined): Lang | undefined {
  return LANGS.find((lang) => tag?.toLowerCase().split(/[-_]/)[0] === lang);
}

export const namesPuzzle = ({ disks, from, to }: Params): boolean => (disks ?? from ?? to) !== undefined;

export function puzzleFrom({ disks, from, to }: Params, range: DiskRange): Result<Puzzle, LinkError> {
  const puzzle = parsePuzzle({ disks: typedNumber(disks), from, to }, range);
  return puzzle.ok && puzzle.value.from === puzzle.value.to ? fail({ code: "already-solved" }) : puzzle;
}

export function puzzleParams(puzzle: Puzzle): Params {
  const from = towerPeg(puzzle.from) ?? puzzle.from;
  const to = towerPeg(puzzle.to) ?? puzzle.to;
  return {
    disks: String(puzzle.from.length),
    from: from === "A" ? undefined : from,
    to: to === "C" ? undefined : to,
  };
}

/** A move number, also as people paste it: full-width, or grouped in threes. */
export function parseStep(text: string, max: bigint): Result<bigint, LinkError> {
  const typed = text.normalize("NFKC").trim();
  const step = /^(\d{1,40}|\d{1,3}([, ]\d{3}){1,12})$/.test(typed) ? BigInt(typed.replace(/\D/g, "")) : -1n;
  return step >= 0n && step <= max ? ok(step) : fail({ code: "bad-step", value: text, max });
}

/** One of a fixed set of values, or undefined where the link leaves the parameter out. */
export function choiceFrom<T extends string>(
  params: Params,
  field: string,
  choices: readonly T[],
): Result<T | undefined, LinkError> {
  const value = params[field];
  const choice = choices.find((one) => one === value);
  return value === undefined || choice ? ok(choice) : fail({ code: "bad-choice", field, value, choices });
}
