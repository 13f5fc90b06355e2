// The one reducer that plays a stop, on the trail and at the whiteboard. Its state is what is saved.
import { starsByMoves } from "../game/records.ts";
import type { Hop, Peg } from "../puzzle/position.ts";
import { draw, seeded } from "../puzzle/random.ts";
import { answerOf, dollsAfter } from "./dolls.ts";
import { faceOf, questionFor, questionsFor, testFor } from "./questions/draw.ts";
import type { Question } from "./questions/question.ts";
import { afterAct, fewestFor, isWon, type Round, startRound } from "./round.ts";
import type { Beat, BoardBeat, CardBeat, TileBeat } from "./stops.ts";
import { type Card, parseCard, printCard } from "./studio/card.ts";
import { matches } from "./studio/editing.ts";
import { arrives, fitted, obstacleTo, type Program, tryTiles } from "./tiles.ts";
import type { Stop } from "./trail.ts";

/** One go at a stop. */
export interface Go {
  /** It decides the questions. */
  readonly seed: number;
  readonly beat: number;
  /** What has been done in this beat. It is played again to find where the beat stands, so it cannot hold a false state. */
  readonly acts: readonly string[];
  readonly slips: number;
  /** The most stars that are left after help and extra moves. */
  readonly worth: number;
  /** Refused moves and runs, fresh starts, and cards that grew into something else. They cost no star, but a parent hears of many. */
  readonly stumbles: number;
  /** Absent until the child has changed the beat's own. */
  readonly program?: Program;
  readonly card?: string;
}

export type Action =
  | ({ readonly type: "hop" } & Hop)
  | { readonly type: "bundle"; readonly to: Peg }
  | { readonly type: "answer"; readonly option: number }
  /** Opens a doll, or closes one with its answer. */
  | { readonly type: "doll"; readonly answer?: number }
  | { readonly type: "tiles"; readonly program: Program | undefined }
  | { readonly type: "card"; readonly card: Card }
  | { readonly type: "seek"; readonly step: bigint; readonly isEnd: boolean }
  | { readonly type: "close" | "undo" | "restart" | "refused" | "run" | "plant" | "help" | "next" };

/** `missed`: the right answer is being shown. `right`: the beat is over, and the next one waits. */
export type Phase = "asking" | "missed" | "right" | "won";

export const startGo = (seed: number, worth = 3): Go => ({
  seed,
  beat: 0,
  acts: [],
  slips: 0,
  worth,
  stumbles: 0,
});

export const beatOf = ({ beats }: Stop, go: Go): Beat => beats[Math.min(go.beat, beats.length - 1)] as Beat;

export const roundOf = (beat: BoardBeat, { acts }: Pick<Go, "acts">): Round =>
  acts.reduce((round, act) => afterAct(round, act) ?? round, startRound(beat));

export const programOf = (beat: TileBeat, { program }: Go): Program => fitted(program ?? beat.first, beat);

export const cardOf = ({ first }: CardBeat, { card }: Go): Card => parseCard(card ?? "") ?? first;

/** Stands between a missed question and the fresh one that follows it. */
const FRESH = "fresh";
const [RUN, END, PLANTED] = ["run", "end", "planted"];
const drawn = new WeakMap<Stop, { readonly seed: number; readonly questions: readonly Question[] }>();

export function questionOf(stop: Stop, go: Go): Question {
  const { seed, beat, acts } = go;
  const plan = stop.beats.flatMap((one) => (one.kind === "question" ? one : []));
  if (drawn.get(stop)?.seed !== seed)
    drawn.set(stop, { seed, questions: (stop.kind === "test" ? testFor : questionsFor)(plan, seeded(seed)) });
  const at = Math.min(beat, plan.length - 1);
  const random = seeded(seed + 7919 * (at + 1));
  const asked = plan[at] as (typeof plan)[number];
  return acts.reduce(
    (before, act) =>
      act === FRESH
        ? draw(
            () => questionFor(asked, random),
            (one) => faceOf(one) !== faceOf(before),
          )
        : before,
    drawn.get(stop)?.questions[at] as Question,
  );
}

/** The place of the option that was taken for the present question. */
export function optionTaken({ acts }: Go): number | undefined {
  const last = acts[acts.length - 1];
  return last === undefined || last === FRESH ? undefined : Number(last);
}

/** A run names its tiles, since another version of them can be opened or imported behind the go's back. */
const runOf = ({ program }: Go): string =>
  program
    ? `${RUN} ${JSON.stringify(program, ["tiles", "cargo", "from", "to", "stop", "at", "moves"])}`
    : RUN;

export const hasRun = (go: Go): boolean => go.acts.includes(runOf(go));

function isOver(stop: Stop, go: Go): boolean {
  const beat = beatOf(stop, go);
  switch (beat.kind) {
    case "board":
      return isWon(roundOf(beat, go));
    case "question": {
      const { options, right } = questionOf(stop, go);
      return options[optionTaken(go) ?? -1] === right;
    }
    case "tiles":
      return (
        hasRun(go) && !obstacleTo(programOf(beat, go), beat) && arrives(tryTiles(programOf(beat, go), beat))
      );
    case "dolls":
      return dollsAfter(beat, go.acts.length).answered <= 0;
    case "card":
      return beat.target ? hasRun(go) && matches(cardOf(beat, go), beat.target) : go.acts.includes(PLANTED);
    case "tell":
      return true;
    default:
      return go.acts.includes(END);
  }
}

export function phaseOf(stop: Stop, go: Go): Phase {
  if (isOver(stop, go)) return go.beat >= stop.beats.length - 1 ? "won" : "right";
  return beatOf(stop, go).kind === "question" && optionTaken(go) !== undefined ? "missed" : "asking";
}

export const starsForSlips = (slips: number): number => (slips > 2 ? 1 : slips > 0 ? 2 : 3);

export const starsOf = ({ worth, slips }: Go): number => Math.min(worth, starsForSlips(slips));

/** Whether a parent should hear of this go, finished or not. */
export function isHard(stop: Stop, go: Go): boolean {
  const beat = beatOf(stop, go);
  const isLost = beat.kind === "board" && roundOf(beat, go).moves > 2 * fewestFor(beat) + 1;
  return isLost || go.worth < 3 || go.slips >= (stop.kind === "test" ? 1 : 2) || go.stumbles >= 3;
}

function onBoard(beat: BoardBeat, go: Go, action: Action): Go {
  if (action.type === "restart")
    return go.acts.length > 0 ? { ...go, stumbles: go.stumbles + 1, acts: [] } : go;
  if (action.type === "undo") return { ...go, acts: go.acts.slice(0, -1) };
  const act =
    action.type === "hop" ? action.from + action.to : action.type === "bundle" ? action.to : action.type;
  const round = afterAct(roundOf(beat, go), act);
  if (!round) return go;
  const worth = isWon(round) ? Math.min(go.worth, starsByMoves(round.moves, fewestFor(beat))) : go.worth;
  return { ...go, acts: [...go.acts, act], worth };
}

/** An action that does not fit the moment changes nothing. */
export function play(stop: Stop, go: Go, action: Action): Go {
  const [beat, phase] = [beatOf(stop, go), phaseOf(stop, go)];
  const acted = (act: string, isSlip = false): Go => ({
    ...go,
    acts: [...go.acts, act],
    slips: go.slips + Number(isSlip),
  });
  if (action.type === "next" && phase === "right") return { ...go, beat: go.beat + 1, acts: [] };
  if (action.type === "next" && phase === "missed" && stop.kind !== "test") return acted(FRESH);
  if (phase !== "asking") return go;
  if (action.type === "help")
    return stop.kind === "test" || beat.hand ? go : { ...go, worth: Math.min(go.worth, 2) };
  if (action.type === "refused") return { ...go, stumbles: go.stumbles + 1 };

  if (beat.kind === "board") return onBoard(beat, go, action);
  if (beat.kind === "question" && action.type === "answer") {
    const { options, right } = questionOf(stop, go);
    return action.option in options ? acted(String(action.option), options[action.option] !== right) : go;
  }
  if (beat.kind === "dolls" && action.type === "doll") {
    const { seen, answered } = dollsAfter(beat, go.acts.length);
    const isAsked = beat.asks && seen > answered;
    if (isAsked && action.answer === undefined) return go;
    const isSlip = isAsked && action.answer !== answerOf(beat, answered - 1);
    return acted(isSlip ? "missed" : "", isSlip);
  }
  if (beat.kind === "tiles" && action.type === "tiles") return { ...go, program: action.program, acts: [] };
  if (beat.kind === "tiles" && action.type === "run" && !hasRun(go) && !obstacleTo(programOf(beat, go), beat))
    // Watching the program that lay there at first is part of the stop, and no slip.
    return acted(runOf(go), go.program !== undefined && !arrives(tryTiles(programOf(beat, go), beat)));
  if (beat.kind === "card" && action.type === "card")
    return { ...go, card: printCard(action.card), acts: [] };
  if (beat.kind === "card" && action.type === "run" && !hasRun(go))
    return {
      ...acted(RUN),
      stumbles: go.stumbles + Number(!matches(cardOf(beat, go), beat.target ?? cardOf(beat, go))),
    };
  if (beat.kind === "card" && action.type === "plant" && cardOf(beat, go).copies.length > 0)
    return acted(PLANTED);
  if ((beat.kind === "block" || beat.kind === "growth") && action.type === "seek")
    return { ...go, acts: [String(action.step), ...(action.isEnd ? [END] : [])] };
  return go;
}

/** Where the stepping of a block or a growth stands. */
export const stepOf = ({ acts: [step = ""] }: Go): bigint => (/^\d+$/.test(step) ? BigInt(step) : 1n);
