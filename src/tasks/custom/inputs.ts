// Reads the inputs that a teacher lists.
import { literal, type Value } from "../../marking/function/value.ts";
import { asMeant } from "../../marking/mistakes/stray-characters.ts";
import { fail, ok, type Result } from "../../puzzle/result.ts";
import { DEEPEST_VALUE } from "./spec.ts";

export interface Call {
  /** Where the line has the whole call, and not only its arguments. */
  readonly name?: string;
  readonly args: readonly Value[];
}

/** `word`: a bare word, which may be meant as text. `found` is empty where the line ends too early. */
export interface BadInput {
  readonly line: number;
  readonly problem: "word" | "unexpected";
  readonly found: string;
}

const TOKEN =
  /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|“[^”]*”|‘[^’]*’|(?:#|\/\/).*|[-－]?[\d０-９.]+(?:e[+-]?\d+)?n?|[\p{L}_$][\p{L}\p{N}_$]*|\S/gu;
const WORDS: Readonly<Record<string, Value>> = {
  true: true,
  false: false,
  none: null,
  null: null,
  nullptr: null,
};
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f" };
const CLOSING: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };

const MAKERS = new Map<string, (args: Value[]) => Value>([
  ["Node", ([value = null, left = null, right = null]) => ({ $node: [value, left, right] })],
  ...["set", "Set"].map(
    (name) => [name, ([items]: Value[]): Value => ({ $set: Array.isArray(items) ? items : [] })] as const,
  ),
]);
/** Teachers paste the lines with which they tried their function. */
const PRINTED = /^\s*(?:print|console\.log)\((\s*[\p{L}_$][^\s(]*\(.*\))\s*\)/u;

const isName = (token = ""): boolean => /^[\p{L}_$]/u.test(token);
const isText = (token: string): boolean => /^["'“‘]./u.test(token);

class Unreadable extends Error {
  constructor(readonly found: string) {
    super(found);
  }
}

/** Python's and JavaScript's ways to write plain values. Commas may be left out. */
class Reader {
  private depth = 0;
  constructor(readonly tokens: string[]) {}

  /** The values up to a closing bracket, or to the end of the line. A turtle that is handed in by name is left out. */
  items(closing: string | undefined, skipsNames = false): Value[] {
    const items: Value[] = [];
    while (!this.closes(closing)) {
      const [token = "", next] = this.tokens;
      if (isName(token) && next === "=") this.tokens.splice(0, 2);
      else if (skipsNames && isName(token) && !(token.toLowerCase() in WORDS)) this.tokens.shift();
      else items.push(this.value());
    }
    return items;
  }

  private closes(closing: string | undefined): boolean {
    while (this.tokens[0] === "," || this.tokens[0] === ";") this.tokens.shift();
    if (this.tokens[0] !== closing) return false;
    this.tokens.shift();
    return true;
  }

  private inside<T>(opening: string, read: () => T): T {
    if (++this.depth > DEEPEST_VALUE / 2) throw new Unreadable(opening);
    const made = read();
    this.depth--;
    return made;
  }

  /** A dict, or a set where the first item has no colon after it. */
  private braces(): Value {
    const pairs: [Value, Value][] = [];
    while (!this.closes("}")) {
      const isBareKey = isName(this.tokens[0]) && this.tokens[1] === ":";
      const key = isBareKey ? (this.tokens.shift() as string) : this.value();
      if (pairs.length === 0 && this.tokens[0] !== ":") return { $set: [key, ...this.items("}")] };
      const colon = this.tokens.shift() ?? "";
      if (colon !== ":") throw new Unreadable(colon);
      // JavaScript has no other keys, and a dollar begins a marked form.
      if (typeof key === "string" ? key.startsWith("$") : typeof key !== "number")
        throw new Unreadable(`${literal(key)}:`);
      pairs.push([key, this.value()]);
    }
    return pairs.every(([key]) => typeof key === "string") ? Object.fromEntries(pairs) : { $dict: pairs };
  }

  private value(): Value {
    const token = this.tokens.shift() ?? "";
    if (isText(token))
      return token
        .slice(1, -1)
        .replace(/\\(u[\da-f]{4}|.)/gi, (_, code: string) =>
          code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
        );
    if (token === "{") return this.inside(token, () => this.braces());
    if (token === "[" || token === "(") return this.inside(token, () => this.items(CLOSING[token]));
    if (token === "new") return this.value();
    const make = this.tokens[0] === "(" && MAKERS.get(token);
    if (make) return make(this.value() as Value[]);
    const digits = token.replace(/n$/, "");
    if (/^-?\d+$/.test(digits) && !Number.isSafeInteger(Number(digits)))
      return { $int: String(BigInt(digits)) };
    if (/\d/.test(digits) && Number.isFinite(Number(digits))) return Number(digits);
    if (Object.keys(WORDS).includes(token.toLowerCase())) return WORDS[token.toLowerCase()] as Value;
    throw new Unreadable(token);
  }
}

function callIn(tokens: string[], skipsNames: boolean): Call {
  const [first = "", second] = tokens;
  const isWhole = isName(first) && second === "(" && !MAKERS.has(first);
  const reader = new Reader(tokens.slice(isWhole ? 2 : 0));
  const args = reader.items(isWhole ? ")" : undefined, skipsNames);
  const extra = reader.tokens.find((token) => token !== ";" && token !== ",");
  if (extra !== undefined) throw new Unreadable(extra);
  // Brackets round the whole line are those of the call.
  const isBracketed = first === "(" && args.length === 1;
  return { name: isWhole ? first : undefined, args: isBracketed ? (args[0] as Value[]) : args };
}

/** One call a line: `gcd(12, 18)`, `12, 18` or `12 18`. With `bracesList`, `{1, 2}` is a list, as in C. */
export function parseCalls(text: string, skipsNames: boolean, bracesList = false): Result<Call[], BadInput> {
  const calls: Call[] = [];
  for (const [at, line] of text.split(/\r\n?|\n/).entries()) {
    const tokens = (line.replace(PRINTED, "$1").match(TOKEN) ?? [])
      .filter((token) => !/^(?:#|\/\/)/.test(token))
      .map((token) => (isText(token) ? token : asMeant(token)))
      .map((token) => (bracesList && /^[{}]$/.test(token) ? (token === "{" ? "[" : "]") : token));
    try {
      if (tokens.length > 0) calls.push(callIn(tokens, skipsNames));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      return fail({ line: at + 1, problem: isName(error.found) ? "word" : "unexpected", found: error.found });
    }
  }
  return ok(calls);
}

/** A program's inputs: one a line, or, if there are empty lines, what stands between those. With none, it reads nothing. */
export function parseInputs(text: string): string[] {
  const typed = text.replace(/\r\n?/g, "\n").replace(/^\s*\n|\s+$/g, "");
  if (!typed) return [""];
  return typed.split(/\n\s*\n/.test(typed) ? /\n\s*\n/ : "\n").map((input) => `${input}\n`);
}

export function printInputs(inputs: readonly string[]): string {
  const typed = inputs.map((input) => input.trimEnd());
  return typed.join(typed.some((input) => input.includes("\n")) ? "\n\n" : "\n");
}
