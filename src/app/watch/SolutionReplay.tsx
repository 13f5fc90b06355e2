import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { WATCH_DISKS } from "../../game/sizes.ts";
import { secondsFor } from "../../game/speed.ts";
import { numberText } from "../../i18n/amounts.ts";
import { paramErrorText } from "../../i18n/params.ts";
import { ruleSetText } from "../../i18n/rule-sets.ts";
import { type ParamError, puzzleParams } from "../../puzzle/params.ts";
import { towerPeg } from "../../puzzle/position.ts";
import { type Puzzle, usualPuzzle } from "../../puzzle/puzzle.ts";
import { shortest } from "../../puzzle/solvers/shortest.ts";
import type { Solver } from "../../puzzle/solvers/solver.ts";
import { drawnIn } from "../../trace/trace.ts";
import { Stage } from "../../ui/layout/Stage.tsx";
import { Message } from "../../ui/Message.tsx";
import { usePreferences, useText } from "../../ui/preferences.ts";
import { SizePicker } from "../../ui/SizePicker.tsx";
import { Throttled } from "../../ui/Throttled.tsx";
import { useMedia, WIDE } from "../../ui/useMedia.ts";
import { RunningCall } from "../../views/debugger/CallStack.tsx";
import { CallTree } from "../../views/debugger/CallTree.tsx";
import { listingFor } from "../../views/debugger/hanoi-function/listings.ts";
import { recursionTrace, stretchOf } from "../../views/debugger/hanoi-function/trace.ts";
import { ownSteps } from "../../views/debugger/hanoi-function/words.ts";
import { ReplayControls, StepRow } from "../../views/debugger/ReplayControls.tsx";
import { StackCard } from "../../views/debugger/StackCard.tsx";
import { useReplay } from "../../views/debugger/useReplay.ts";
import { carriedBy } from "../../views/replay/carried.ts";
import { MoveCounter } from "../../views/replay/MoveCounter.tsx";
import { MoveStrip } from "../../views/replay/MoveStrip.tsx";
import { SaveButton } from "../export/SaveButton.tsx";
import type { Subject } from "../export/subject.ts";
import { go, wholeLink } from "../links/address.ts";
import { Embed } from "../links/Embed.tsx";
import { RulesButton } from "../rules/RulesButton.tsx";
import { changeSettings, useSettings } from "../storage.ts";
import { FunctionCard } from "./FunctionCard.tsx";
import { Splits } from "./Splits.tsx";
import { watchText } from "./text.ts";
import { usePlace } from "./usePlace.ts";

/** Plays the shortest solution. `puzzle` is a new object for each link followed, which restarts it. */
export function SolutionReplay({
  puzzle,
  solver,
  start,
}: {
  readonly puzzle: Puzzle;
  readonly solver: Solver;
  readonly start: bigint;
}): JSX.Element {
  const text = useText(watchText);
  const { duration } = useText(numberText);
  const explain = useText(paramErrorText);
  const solution = useMemo(() => shortest(puzzle), [puzzle]);
  const { lang } = usePreferences();
  const listing = useMemo(() => listingFor(puzzle), [puzzle]);
  const trace = useMemo(() => recursionTrace(puzzle, listing), [listing, puzzle]);
  const replay = useReplay({
    trace,
    timeline: solution,
    start,
    speed: useSettings().speed,
    onSpeed: (speed) => changeSettings({ speed }),
    words: ownSteps(lang),
  });
  const { view, quiz } = replay;
  const player = { ...replay.player, timeline: solution };
  const { cursor, length, playing } = player;
  const [refused, setRefused] = useState<{ error: ParamError; cursor: bigint; puzzle: Puzzle } | undefined>(
    undefined,
  );
  const error = refused?.cursor === cursor && refused.puzzle === puzzle ? refused.error : undefined;
  const isSearched = solver.prepare !== undefined && trace.body()[0]?.kind !== "call";
  const isWide = useMedia(WIDE);
  // Beside the counter, words need a wide window and a short number.
  const isWorded = (useMedia("(min-width: 1200px)") && length < 10n ** 9n) || !isWide;
  // While moves race by, the running call changes too fast to mark on the board.
  const call = player.racing ? undefined : drawnIn(view.now).pop();
  const task = call && stretchOf(call);
  const marks = { ...(task && carriedBy(task)), arrow: task };
  const open = (size: number, rules = puzzle.rules): void =>
    go("watch", puzzleParams(usualPuzzle(size, rules)));
  const steps = <StepRow replay={replay} />;
  const disks = puzzle.from.length;

  const board = {
    position: solution.positionAt(cursor),
    rules: puzzle.rules,
    goal: towerPeg(puzzle.to),
    roles: task ?? null,
    marks,
  };
  const place = { ...puzzleParams(puzzle), step: cursor > 0n ? String(cursor) : undefined };
  function subject(): Subject {
    player.send({ type: "pause" });
    return { trace, step: view.now.step, moves: { timeline: solution, cursor, board } };
  }
  const tools = (
    <div class="row">
      <RulesButton rules={puzzle.rules} onChoose={(rules) => open(disks, rules)}>
        {isWorded ? ruleSetText[lang][solver.rules.id].name : undefined}
      </RulesButton>
      <SaveButton subject={subject} worded={isWorded}>
        <Embed link={wholeLink("watch", { ...place, lang })} attributes={{ mode: "watch", ...place }} />
      </SaveButton>
    </div>
  );

  usePlace(puzzle, cursor, playing);

  function refuse(reason: ParamError): void {
    player.send({ type: "pause" });
    setRefused({ error: reason, cursor, puzzle });
  }

  function sentence(): string {
    if (error) return explain(error);
    if (cursor === length) return text.done;
    const time = duration(secondsFor(length - cursor, player.pace));
    return cursor === 0n ? text.takes(length, time) : text.rest(time);
  }

  return (
    <Stage
      class="watch"
      racing={player.racing}
      head={
        <>
          <SizePicker disks={disks} range={WATCH_DISKS} onChoose={open} onError={refuse} />
          {isWide && tools}
        </>
      }
      status={<MoveCounter player={player} onError={refuse} />}
      message={(error || !quiz.on) && <Message text={sentence()} bad={Boolean(error)} silent={!error} />}
      panel={
        <>
          {isSearched ? (
            <p class="card">{text.searched}</p>
          ) : (
            <FunctionCard listing={listing} now={view.now}>
              <Splits solver={solver} now={view.now} />
            </FunctionCard>
          )}
          {!isSearched && <StackCard view={view}>{isWide && steps}</StackCard>}
          {!isWide && tools}
        </>
      }
      below={isSearched ? undefined : <CallTree view={view} />}
      controls={<ReplayControls replay={replay} />}
    >
      <Board {...board} motionMs={player.motionMs} marks={{ blur: player.blur, ...marks }} />
      <Throttled racing={player.racing}>
        {!quiz.on && <MoveStrip player={player} />}
        {!isWide && !isSearched && (
          <>
            <RunningCall view={view} />
            {steps}
          </>
        )}
      </Throttled>
    </Stage>
  );
}
