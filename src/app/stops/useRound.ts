import { useMemo, useRef } from "preact/hooks";
import type { BoardInput } from "../../board/useHand.ts";
import { roundOf } from "../../path/go.ts";
import { goesAstray, inView, isBundleAstray, isReached, playHop, type Round } from "../../path/round.ts";
import type { BoardBeat } from "../../path/stops.ts";
import { type Peg, pegOf } from "../../puzzle/position.ts";
import { recorded } from "../../puzzle/recorded.ts";
import type { MoveError } from "../../puzzle/rules.ts";
import { shortest } from "../../puzzle/solvers/shortest.ts";
import { type Demo, useDemo } from "../../views/replay/useDemo.ts";
import { sound } from "../sound.ts";
import { answeredBy, useHost, useMoment } from "./host.ts";

/** What is true only until the round changes. */
interface Moment {
  readonly refused?: MoveError;
  /** The bundle is wrapped, and waits for its peg. */
  readonly wrapped?: boolean;
  readonly helping?: boolean;
}

interface RoundState extends Moment {
  readonly round: Round;
  readonly demo: Demo;
  /** The moves that the board has shown so far. */
  readonly moves: number;
  /** The last bundle went to a peg that no shortest way takes it to. */
  readonly isAstray: boolean;
  readonly input: BoardInput | undefined;
  readonly help: () => void;
  readonly toggleWrap: () => void;
}

/** Wires a board to a beat's round. */
export function useRound(beat: BoardBeat): RoundState {
  const { go, phase, send } = useHost();
  const [moment = {}, setMoment] = useMoment<Moment>();
  const { acts } = go;
  const seen = useRef(acts.length);
  const { round, travel, isAstray } = useMemo(() => {
    const [before, now] = [roundOf(beat, { acts: acts.slice(0, -1) }), roundOf(beat, go)];
    const sent = acts[acts.length - 1]?.length === 1 ? (acts[acts.length - 1] as Peg) : undefined;
    const travels = sent && now.moves > before.moves && !beat.isCarried && acts.length > seen.current;
    seen.current = acts.length;
    return {
      round: now,
      travel: travels
        ? shortest({ from: inView(before), to: inView(now), rules: beat.rules })
        : recorded(inView(now), []),
      isAstray: isBundleAstray(now) || (sent !== undefined && goesAstray(before, sent)),
    };
  }, [acts.join()]);
  const demo = useDemo(travel);
  const position = inView(round);
  const bundlePeg = pegOf(position, 1);

  function refuse(refused: MoveError): void {
    sound("wrong");
    send({ type: "refused" });
    setMoment({ refused });
  }

  const playing: BoardInput = {
    position,
    turn: `${acts.length} ${moment.wrapped}`,
    lifts: moment.wrapped ? [bundlePeg] : undefined,
    onTouch: demo.skip,
    onLift() {
      sound("lift");
      setMoment({ ...moment, refused: undefined });
    },
    onHop(hop) {
      if ((moment.wrapped || beat.isCarried) && hop.from === bundlePeg)
        return send({ type: "bundle", to: hop.to });
      const next = playHop(round, hop);
      if (next.ok) send({ type: "hop", ...hop });
      else refuse(next.error);
    },
    onEmpty: (peg) =>
      moment.wrapped ? send({ type: "bundle", to: peg }) : refuse({ code: "empty-peg", peg }),
  };
  // Inside a bundle that is done, a touch leads back out.
  const done = answeredBy(() => (demo.showing ? demo.skip() : send({ type: "close" })));

  return {
    ...moment,
    round,
    demo,
    moves: round.moves - Number(travel.length - demo.cursor),
    isAstray,
    input: !isReached(round) ? playing : phase === "asking" || demo.showing ? done : undefined,
    help: () => setMoment({ wrapped: moment.wrapped, helping: true }),
    toggleWrap() {
      sound("lift");
      setMoment({ wrapped: !moment.wrapped, helping: moment.helping });
    },
  };
}
