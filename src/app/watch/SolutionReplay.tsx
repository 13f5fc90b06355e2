import "../../views/outline/outline.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { playDisks, WATCH_DISKS } from "../../game/sizes.ts";
import { secondsFor } from "../../game/speed.ts";
import { numberText } from "../../i18n/amounts.ts";
import { paramErrorText } from "../../i18n/params.ts";
import { ruleSetText } from "../../i18n/rule-sets.ts";
import { type ParamError, puzzleParams } from "../../puzzle/params.ts";
import { towerPeg } from "../../puzzle/position.ts";
import { type Puzzle, usualPuzzle } from "../../puzzle/puzzle.ts";
import { shortest } from "../../puzzle/solvers/shortest.ts";
import type { Solver } from "../../puzzle/solvers/solver.ts";
import { drawnIn, firstStep } from "../../trace/trace.ts";
import { Message } from "../../ui/Message.tsx";
import { usePreferences } from "../../ui/preferences.ts";
import { SizePicker } from "../../ui/SizePicker.tsx";
import { Throttled } from "../../ui/Throttled.tsx";
import { useMedia, WIDE } from "../../ui/useMedia.ts";
import { CallTree } from "../../views/debugger/CallTree.tsx";
import { listingFor } from "../../views/debugger/hanoi-function/listings.ts";
import { recursionTrace, stretchOf } from "../../views/debugger/hanoi-function/trace.ts";
import { ownSteps } from "../../views/debugger/hanoi-function/words.ts";
import { carriedBy } from "../../views/replay/carried.ts";
import { MoveStrip } from "../../views/replay/MoveStrip.tsx";
import { type Grain, useReplay } from "../../views/viewer/useReplay.ts";
import { Viewer } from "../../views/viewer/Viewer.tsx";
import { SaveButton } from "../export/SaveButton.tsx";
import type { Subject } from "../export/subject.ts";
import { go } from "../links/address.ts";
import { Embed } from "../links/Embed.tsx";
import { wholeLink } from "../links/whole-link.ts";
import { RulesButton } from "../rules/RulesButton.tsx";
import { changeSettings, useSettings } from "../storage.ts";
import { FunctionCard } from "./FunctionCard.tsx";
import { MoveCounter } from "./MoveCounter.tsx";
import { Splits } from "./Splits.tsx";
import { watchText } from "./text.ts";
import { useBundles } from "./useBundles.ts";
import { usePlace } from "./usePlace.ts";

/** A longer solution opens into more steps than a list can show. */
const MOST_OUTLINED = 255n;

interface Props {
  /** A new object for each link followed, which restarts it. */
  readonly puzzle: Puzzle;
  readonly solver: Solver;
  readonly start: bigint;
  readonly grain: Grain;
}

/** The shortest solution in the viewer. */
export function SolutionReplay({ puzzle, solver, start, grain }: Props): JSX.Element {
  const { lang } = usePreferences();
  const text = watchText[lang];
  const solution = useMemo(() => shortest(puzzle), [puzzle]);
  const listing = useMemo(() => listingFor(puzzle), [puzzle]);
  const trace = useMemo(() => recursionTrace(puzzle, listing), [listing, puzzle]);
  const { length } = solution;
  const isSearched = solver.prepare !== undefined && trace.body()[0]?.kind !== "call";
  const hasBundles = length > 1n && length <= MOST_OUTLINED;
  const replay = useReplay({
    trace,
    timeline: solution,
    start,
    grains: isSearched ? ["move"] : hasBundles ? ["move", "bundle", "call"] : ["move", "call"],
    grain,
    speed: useSettings().speed,
    onSpeed: (speed) => changeSettings({ speed }),
    words: ownSteps(lang),
  });
  const { view, quiz } = replay;
  const player = { ...replay.player, timeline: solution };
  const { cursor, playing, racing } = player;

  const [refused, setRefused] = useState<{ says: string; cursor: bigint; puzzle: Puzzle } | undefined>(
    undefined,
  );
  const refusal = refused?.cursor === cursor && refused.puzzle === puzzle ? refused.says : undefined;
  const object = (says: string | undefined): void => setRefused(says ? { says, cursor, puzzle } : undefined);
  function refuse(reason: ParamError): void {
    player.send({ type: "pause" });
    object(paramErrorText[lang](reason));
  }
  const bundles = useBundles(puzzle, player, replay.grain === "bundle", object);

  const by = replay.grain === "move" ? undefined : replay.grain;
  const moment = { ...puzzleParams(puzzle), step: cursor > 0n ? String(cursor) : undefined };
  usePlace({ ...moment, by }, playing, racing);
  const open = (size: number, rules = puzzle.rules): void =>
    go("watch", { ...puzzleParams(usualPuzzle(size, rules)), by });

  // While moves race by, the running call changes too fast to mark on the board.
  const call = racing ? undefined : drawnIn(view.now).pop();
  const task = call && stretchOf(call);
  const board = bundles?.board ?? {
    position: solution.positionAt(cursor),
    rules: puzzle.rules,
    goal: towerPeg(puzzle.to),
    roles: task ?? null,
    marks: { ...(task && carriedBy(task)), arrow: task },
  };
  function subject(): Subject {
    player.send({ type: "pause" });
    bundles?.outline.setPlaying(false);
    return {
      trace,
      step: view.now.step,
      moves: { timeline: solution, cursor, board, caption: bundles?.caption },
    };
  }

  const isWide = useMedia(WIDE);
  const isWorded = useMedia("(min-width: 1200px)");
  const disks = puzzle.from.length;
  const tools = (
    <div class="row">
      <RulesButton rules={puzzle.rules} onChoose={(rules) => open(disks, rules)}>
        {isWorded ? ruleSetText[lang][solver.rules.id].name : undefined}
      </RulesButton>
      <SaveButton subject={subject} worded={isWorded}>
        <Embed
          link={wholeLink("watch", { ...moment, by, lang })}
          attributes={{
            mode: bundles && disks <= playDisks(puzzle.rules).max ? "steps" : "watch",
            ...moment,
          }}
        />
      </SaveButton>
    </div>
  );
  // On a phone, a long number leaves no room for the tools beside it.
  const areToolsLast = !isWide && length >= 10n ** 6n;

  function sentence(): string {
    if (cursor === length) return text.done;
    const time = numberText[lang].duration(secondsFor(length - cursor, player.pace));
    return bundles?.sentence ?? (cursor === 0n ? text.takes(length, time) : text.rest(time));
  }
  const message = (
    <Message text={refusal ?? sentence()} bad={Boolean(refusal)} silent={!refusal && !bundles} />
  );
  // A phone has room for one sentence, and between the start and the end that is the running call's.
  const isAtEdge = view.position <= firstStep(trace) || (cursor === length && player.step === undefined);
  const isSaid = refusal || bundles || isSearched || racing || (isAtEdge && !quiz.on);

  return (
    <div class="screen watch">
      <div class="stage-head">
        <Throttled racing={racing}>
          <SizePicker disks={disks} range={WATCH_DISKS} onChoose={open} onError={refuse} />
          {isWide && tools}
          {isWide && message}
        </Throttled>
      </div>
      <Viewer
        replay={replay}
        outline={bundles?.outline}
        sentence={isSaid && message}
        code={
          isSearched ? (
            <p class="card">{text.searched}</p>
          ) : (
            <FunctionCard listing={listing} now={view.now}>
              <Splits solver={solver} now={view.now} />
            </FunctionCard>
          )
        }
        tree={<CallTree view={view} />}
        picture={
          <div class="arena">
            <Throttled racing={racing} holdMs={100}>
              <div class="row spread">
                <MoveCounter player={player} onError={refuse} />
                {!isWide && !areToolsLast && tools}
              </div>
            </Throttled>
            <Board
              {...board}
              {...bundles?.hand}
              motionMs={player.motionMs}
              marks={{ blur: player.blur, ...board.marks }}
            />
            <Throttled racing={racing}>{!quiz.on && !bundles && <MoveStrip player={player} />}</Throttled>
          </div>
        }
      />
      <Throttled racing={racing}>{areToolsLast && tools}</Throttled>
    </div>
  );
}
