import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../board/Board.tsx";
import { movesAfter, outlineOf, type Part } from "../../puzzle/outline.ts";
import { towerPeg } from "../../puzzle/position.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { useClock } from "../../ui/useClock.ts";
import { carriedBy } from "../replay/carried.ts";
import type { Stepper } from "../replay/stepper.ts";
import type { Player } from "../replay/usePlayback.ts";

const STEP_MS = 1500;
const NONE: readonly string[] = [];

/** The solution as nested steps, at a player's cursor. A folded step moves as one bundle. */
export interface OpenOutline {
  readonly puzzle: Puzzle;
  /** The labels of the open steps. */
  readonly open: readonly string[];
  /** The steps on show, each open one followed by its own. */
  readonly parts: readonly Part[];
  /** The number of single moves made so far. */
  readonly made: bigint;
  /** The step that comes next. */
  readonly step: Part | undefined;
  readonly board: () => BoardProps;
  readonly stepper: Stepper;
  readonly seek: (moves: bigint) => void;
  readonly setOpen: (labels: readonly string[]) => void;
  readonly setPlaying: (playing: boolean) => void;
}

/** `player` plays the puzzle's shortest solution. A step that it has half done is always open. */
export function useOutline(puzzle: Puzzle, player: Player): OpenOutline {
  const { timeline, cursor: made, length, send } = player;
  const [chosen, choose] = useState({ puzzle, labels: NONE });
  const opened = chosen.puzzle === puzzle ? chosen.labels : NONE;
  const setOpened = (labels: readonly string[]): void => choose({ puzzle, labels });
  const isUnderWay = (part: Part): boolean => part.movesBefore < made && made < movesAfter(part);
  const underWay = useMemo(
    () => outlineOf(puzzle, isUnderWay).flatMap((part) => (isUnderWay(part) ? part.label : [])),
    [puzzle, made],
  );
  const open = useMemo(() => [...new Set([...opened, ...underWay])], [opened, underWay.join()]);
  const parts = useMemo(() => outlineOf(puzzle, ({ label }) => open.includes(label)), [puzzle, open]);
  const playable = parts.filter(({ label }) => !open.includes(label));
  const step = playable.find((part) => made < movesAfter(part));
  const before = playable.filter(({ movesBefore }) => movesBefore < made).pop();

  const [wantsPlay, setPlaying] = useState(false);
  useLayoutEffect(() => setPlaying(false), [puzzle]);
  const playing = wantsPlay && step !== undefined;
  function moveTo(to: bigint): void {
    setOpened(open);
    send({ type: "seek", to });
  }
  function seek(to: bigint): void {
    setPlaying(false);
    moveTo(to);
  }
  const waited = useRef(0);
  useClock(playing, (ms) => {
    waited.current = (waited.current + ms) % STEP_MS;
    if (!step || waited.current >= ms) return;
    moveTo(movesAfter(step));
    if (movesAfter(step) === length) setPlaying(false);
  });

  return {
    puzzle,
    open,
    parts,
    made,
    step,
    seek,
    setPlaying,
    setOpen(labels) {
      // Folding a step that is half done takes the board back to its start.
      const folded = parts.find((part) => isUnderWay(part) && !labels.includes(part.label));
      if (folded) send({ type: "seek", to: folded.movesBefore });
      setOpened(labels);
    },
    stepper: {
      playing,
      toStart: before && (() => seek(0n)),
      back: before && (() => seek(before.movesBefore)),
      next: step && (() => seek(movesAfter(step))),
      toEnd: step && (() => seek(length)),
      playOrPause() {
        if (!step) moveTo(0n);
        setPlaying(!playing);
      },
    },
    board: () => ({
      position: timeline.positionAt(made),
      rules: puzzle.rules,
      goal: towerPeg(puzzle.to),
      roles: step?.stretch ?? null,
      headroom: Math.max(1, puzzle.from.length - 1),
      marks: step && {
        ...(step.opens && carriedBy(step.stretch)),
        arrow: step.stretch,
        ghost: timeline.positionAt(movesAfter(step)),
      },
    }),
  };
}
