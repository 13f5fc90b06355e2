import { answerOf, dollsAfter } from "./dolls.ts";
import {
  type Action,
  beatOf,
  cardOf,
  type Go,
  hasRun,
  phaseOf,
  programOf,
  questionOf,
  roundOf,
  stepOf,
} from "./go.ts";
import { nextStep } from "./round.ts";
import { newCopy, nextEdit, withCopy } from "./studio/editing.ts";
import { growthOf } from "./studio/growth.ts";
import { nextTileStep, withStep } from "./tile-help.ts";
import { shownBlock } from "./tile-trace.ts";
import type { Stop } from "./trail.ts";

/** The right thing to do next, as a teacher's clicker does it. Undefined once the go is over. */
export function rightAction(stop: Stop, go: Go): Action | undefined {
  const [beat, phase] = [beatOf(stop, go), phaseOf(stop, go)];
  if (phase === "won" || (phase === "missed" && stop.kind === "test")) return undefined;
  if (phase !== "asking") return { type: "next" };
  switch (beat.kind) {
    case "board": {
      const step = nextStep(roundOf(beat, go));
      return !step
        ? { type: "close" }
        : step.bundle
          ? { type: "bundle", to: step.to }
          : { type: "hop", ...step };
    }
    case "question": {
      const { options, right } = questionOf(stop, go);
      return { type: "answer", option: options.indexOf(right) };
    }
    case "dolls":
      return { type: "doll", answer: answerOf(beat, dollsAfter(beat, go.acts.length).answered - 1) };
    case "tiles": {
      const program = programOf(beat, go);
      const step = nextTileStep(program, beat);
      return step === "run" ? { type: "run" } : { type: "tiles", program: withStep(program, step, beat) };
    }
    case "card": {
      const card = cardOf(beat, go);
      const { length } = card.copies;
      const next = beat.target
        ? nextEdit(card, beat.target)?.card
        : length < 2
          ? withCopy(card, length, newCopy(card))
          : undefined;
      return next ? { type: "card", card: next } : { type: hasRun(go) ? "plant" : "run" };
    }
    case "tell":
      return { type: "next" };
    default: {
      const { last } = beat.kind === "block" ? shownBlock(beat.disks).trace : growthOf(beat.card);
      const step = stepOf(go) + 1n;
      return { type: "seek", step, isEnd: step >= last };
    }
  }
}
