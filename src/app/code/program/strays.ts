import { type Language, language } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import { asMeant, strayPositions } from "../../../marking/mistakes/stray-characters.ts";
import { type Literals, literalsIn, type Quoted, type Tree, textNodesOf } from "./literals.ts";

/** Stray characters side by side. */
export interface Stray {
  readonly from: number;
  readonly to: number;
}

/** It yields often, so that a long program need not hold up the page. */
export type Search<Found> = Generator<void, Found>;

const MOST_ROUNDS = 8;
/** These begin and end no string or comment, and the parser loses its way without them. */
const HARMLESS = /[ (),.:;=<>]/;

function* treeOf(grammar: Language, source: string): Search<Tree> {
  const parse = grammar.parser.startParse(source);
  for (;;) {
    const tree = parse.advance();
    if (tree) return tree;
    yield;
  }
}

/** A stray quote that may have been meant to end this string, as in `"A”`. A pair of them is a quotation. */
function closingQuote(source: string, { from, to, quote }: Quoted): number | undefined {
  return strayPositions(source.slice(from, to))
    .map((offset) => from + offset)
    .filter((at) => asMeant(source.charAt(at)) === quote)
    .find((at, index) => index % 2 === 0 && !/[\p{L}\p{N}]/u.test(source.charAt(at + 1)));
}

/** The first such quote on each line that leaves a string open. */
function closingQuotes(state: EditorState, source: string, { strings }: Literals): number[] {
  const lineOf = ({ from }: Quoted): number => state.doc.lineAt(from).number;
  const openLines = new Set(strings.filter(({ isClosed }) => !isClosed).map(lineOf));
  return strings.flatMap((string) => {
    const at = openLines.has(lineOf(string)) ? closingQuote(source, string) : undefined;
    if (at === undefined) return [];
    openLines.delete(lineOf(string));
    return [at];
  });
}

function joined(positions: readonly number[]): Stray[] {
  const strays: { from: number; to: number }[] = [];
  for (const at of positions) {
    const last = strays[strays.length - 1];
    if (last?.to === at) last.to++;
    else strays.push({ from: at, to: at + 1 });
  }
  return strays;
}

/**
 * The stray characters in code. The parser knows no string in “…” and no comment after ＃, so all that looks like
 * code is mended in a copy, which is parsed again. What is then inside a string or a comment was right all along.
 */
export function* findStrays(state: EditorState): Search<Stray[]> {
  const [grammar, nodes] = [state.facet(language), textNodesOf(state)];
  const typed = String(state.doc);
  const suspects = strayPositions(typed);
  if (!grammar || !nodes || suspects.length === 0) return [];
  const [copy, meant] = [typed.split(""), asMeant(typed)];
  let found = suspects.filter((at) => HARMLESS.test(meant.charAt(at)));
  for (let round = 1; ; round++) {
    for (const at of found) copy[at] = meant.charAt(at);
    const source = copy.join("");
    const literals = literalsIn(source, yield* treeOf(grammar, source), nodes);
    const isCode = (at: number): boolean => !literals.isText[at];
    found = [...strayPositions(source).filter(isCode), ...closingQuotes(state, source, literals)];
    if (found.length === 0 || round === MOST_ROUNDS) return joined(suspects.filter(isCode));
  }
}

export function finish<Found>(search: Search<Found>): Found {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}
