import { type Language, language } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import { asMeant, strayPositions } from "../../../marking/mistakes/stray-characters.ts";
import { literalsIn, type Tree, textNodesOf } from "./literals.ts";
import { straysShown } from "./stray-round.ts";

/** Stray characters side by side. */
export interface Stray {
  readonly from: number;
  readonly to: number;
}

/** It yields often, so that a long program need not hold up the page. */
export type Search<Found> = Generator<void, Found>;

const MOST_ROUNDS = 8;
/** These begin and end no string or comment, and the parser loses its way without them. */
const HARMLESS = /[ (),.:;=<>\]]/;

function* treeOf(grammar: Language, source: string): Search<Tree> {
  const parse = grammar.parser.startParse(source);
  for (;;) {
    const tree = parse.advance();
    if (tree) return tree;
    yield;
  }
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
    found = straysShown(state.doc, source, literals);
    if (found.length === 0 || round === MOST_ROUNDS)
      return joined(suspects.filter((at) => !literals.isText[at]));
  }
}

export function finish<Found>(search: Search<Found>): Found {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}
