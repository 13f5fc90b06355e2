import { useMemo, useState } from "preact/hooks";
import { placeOf, type Question, questionFrom } from "../../trace/questions.ts";
import { firstStep } from "../../trace/trace.ts";
import type { TraceView } from "./view.ts";

export interface Quiz {
  readonly on: boolean;
  /** The question at the cursor's step. */
  readonly question: Question | undefined;
  /** Goes to the next question, where that is at a later step. */
  readonly catchUp: (() => void) | undefined;
  /** The wrong options that were tried for it. */
  readonly tried: readonly string[];
  readonly wasRight: boolean;
  readonly score: { readonly right: number; readonly asked: number };
  readonly toggle: () => void;
  readonly answer: (option: string) => void;
}

interface Round {
  readonly trace: TraceView["trace"];
  /** The step that the last answer led to, and the place of the question that stands there. */
  readonly step: bigint;
  readonly place: bigint;
  readonly tried: readonly string[];
  readonly wasRight: boolean;
  readonly score: Quiz["score"];
}

/** Ask me first. The question follows from the cursor, so the learner can also step past it or click elsewhere. */
export function useQuiz({ trace, now: { step }, seek }: TraceView): Quiz {
  const [state, setState] = useState<Round | undefined>(undefined);
  const round = state?.trace === trace ? state : undefined;
  const here = round?.step === step ? round : undefined;
  const place = round && (here?.place ?? step * 2n);
  const coming = useMemo(
    () => (place === undefined ? undefined : questionFrom(trace, place)),
    [trace, place],
  );
  const question = coming?.step === step ? coming : undefined;
  const score = round?.score ?? { right: 0, asked: 0 };

  function goTo(next: Question | undefined, wasRight: boolean, newScore: Quiz["score"]): void {
    const to = next?.step ?? trace.last;
    seek(to);
    setState({
      trace,
      step: to,
      place: next ? placeOf(next) : to * 2n,
      tried: [],
      wasRight,
      score: newScore,
    });
  }

  return {
    on: round !== undefined,
    question,
    catchUp: coming && !question ? () => goTo(coming, false, score) : undefined,
    tried: here?.tried ?? [],
    wasRight: here?.wasRight ?? false,
    score,
    toggle() {
      if (round) setState(undefined);
      else goTo(questionFrom(trace, step * 2n) ?? questionFrom(trace, firstStep(trace) * 2n), false, score);
    },
    answer(option) {
      if (!question || place === undefined) return;
      const tried = here?.tried ?? [];
      if (option !== question.right)
        return setState({ trace, step, place, tried: [...tried, option], wasRight: false, score });
      const right = score.right + (tried.length === 0 ? 1 : 0);
      goTo(questionFrom(trace, placeOf(question) + 1n), true, { right, asked: score.asked + 1 });
    },
  };
}
