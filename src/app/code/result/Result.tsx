import { passes } from "../../../judge/report.ts";
import "./result.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../../../board/Board.tsx";
import { WATCH_DISKS } from "../../../game/sizes.ts";
import type { Speed } from "../../../game/speed.ts";
import { verdictText } from "../../../i18n/report.ts";
import { judged } from "../../../marking/attempt.ts";
import { type Position, topDisk, towerPeg } from "../../../puzzle/position.ts";
import { lastStep } from "../../../trace/trace.ts";
import { Calm } from "../../../ui/Calm.tsx";
import { useText } from "../../../ui/preferences.ts";
import { CallTree } from "../../../views/debugger/CallTree.tsx";
import { Debugger } from "../../../views/debugger/Debugger.tsx";
import { Listing } from "../../../views/debugger/Listing.tsx";
import { viewTrace } from "../../../views/debugger/view.ts";
import { MoveStrip } from "../../../views/replay/MoveStrip.tsx";
import { PlaybackControls } from "../../../views/replay/PlaybackControls.tsx";
import { replayText } from "../../../views/replay/text.ts";
import { usePlayback } from "../../../views/replay/usePlayback.ts";
import { resultText } from "./text.ts";
import { type Shown, VerdictCard } from "./VerdictCard.tsx";

const SHOWN_CHARACTERS = 20_000;

export function Result(props: Shown): JSX.Element {
  const text = useText(resultText);
  const { howRead, ownPegs } = useText(verdictText);
  const { attempt } = props;
  const { output, timeline, trace, source } = attempt;
  const tooTall = timeline.positionAt(0n).length > WATCH_DISKS.max;
  const report = judged(attempt);

  return (
    <>
      <VerdictCard {...props} />
      {tooTall ? (
        <p class="muted">{text.tooTall(WATCH_DISKS.max)}</p>
      ) : (
        (report || trace) && <Replay {...props} />
      )}
      {output && (
        <section class="card">
          <h3 class="caption">{text.printed}</h3>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
          <pre class="printed" tabIndex={0}>
            {output.slice(0, SHOWN_CHARACTERS)}
            {output.length > SHOWN_CHARACTERS && `\n${text.more(output.length - SHOWN_CHARACTERS)}`}
          </pre>
        </section>
      )}
      {report && !props.prose && (
        <section class="card small how-read">
          <h3 class="caption">{text.howRead}</h3>
          {source && <p>{text.sources[source]}</p>}
          {(source && source !== "printed" ? [ownPegs(report)] : howRead(report)).map((line) => (
            <p key={line}>{line}</p>
          ))}
        </section>
      )}
    </>
  );
}

/** A good program plays from its start; a failed one opens at the moment it failed. */
function Replay({ attempt, lines, prose }: Shown): JSX.Element {
  const text = useText(resultText);
  const { moveOf } = useText(replayText);
  const { timeline, trace } = attempt;
  const good = passes(attempt);
  const [speed, setSpeed] = useState<Speed>(timeline.length > 31n ? "whole" : 2);
  const player = usePlayback(timeline, speed, good ? 0n : timeline.length);
  useLayoutEffect(() => player.send({ type: good ? "play" : "pause" }), []);

  const report = judged(attempt);
  const hasBoard = attempt.verdict !== "ran" || player.length > 0n;
  const atEnd = player.cursor === player.length;
  const stuck = trace && atEnd && (report?.illegal || attempt.failure) ? lastStep(trace) : undefined;
  const view = trace && viewTrace(trace, { ...player, step: player.step ?? stuck });
  const position = timeline.positionAt(player.cursor);
  const illegal = atEnd && view?.now.step === stuck ? report?.illegal : undefined;
  const clash = illegal && [topDisk(position, illegal.from) ?? 0, topDisk(position, illegal.to) ?? 0];

  return (
    <>
      {hasBoard && (
        <div class="arena">
          <span class="muted small" data-moves={String(player.cursor)}>
            {moveOf(player.cursor, player.length)}
          </span>
          <Board
            position={position}
            goal={report ? towerPeg(report.to as Position) : "C"}
            motionMs={player.motionMs}
            marks={{ blur: player.blur, clash, arrow: illegal?.from === illegal?.to ? undefined : illegal }}
          />
        </div>
      )}
      <Calm racing={player.racing}>
        {player.length > 0n && <MoveStrip player={player} />}
        {hasBoard && <PlaybackControls player={player} onSpeed={setSpeed} />}
        {view && lines && (
          <div class="inspect">
            <Debugger view={view} player={player} by="line" />
            <section class="card">
              <Listing label={text.asRun} lines={lines} line={view.now.line} prose={prose} long />
            </section>
          </div>
        )}
        {view && <CallTree view={view} />}
      </Calm>
    </>
  );
}
