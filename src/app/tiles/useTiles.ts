import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../board/Board.tsx";
import { type Blame, blameOf } from "../../path/tile-help.ts";
import { type BlockRun, blockRun } from "../../path/tile-trace.ts";
import {
  arrives,
  type BaseCase,
  type Cargo,
  ONE_DISK,
  obstacleTo,
  type Program,
  type Tile,
  type TileRun,
  type TileTask,
  tryTiles,
  withoutTile,
  withTile,
} from "../../path/tiles.ts";
import { tower } from "../../puzzle/position.ts";
import { clashOf } from "../../puzzle/rules.ts";
import { snapshotAt } from "../../trace/trace.ts";
import { useText } from "../../ui/preferences.ts";
import { type Player, usePlayback } from "../../views/replay/usePlayback.ts";
import { sound } from "../sound.ts";
import { tileText } from "./text.ts";

export type Kind = Cargo | "stop";

interface Options {
  readonly task: TileTask;
  readonly program: Program;
  /** The tower that a right program is shown with. */
  readonly disks: number;
  /** The program has been run as it stands. */
  readonly hasRun: boolean;
  readonly onChange: (program: Program) => void;
  readonly onRun: () => void;
  readonly onRefused?: () => void;
}

export interface Tiles extends Pick<Options, "task" | "program"> {
  /** The kind of tile that the palette shows. */
  readonly kind: Kind;
  readonly run: TileRun | undefined;
  /** For a block that uses itself. The player then counts its steps, and else the moves. */
  readonly block: BlockRun | undefined;
  readonly player: Player<unknown>;
  /** The run has been seen to its end. */
  readonly hasEnded: boolean;
  /** The slot that is at work. The base case is -1. */
  readonly lit: number | undefined;
  readonly blame: Blame | undefined;
  readonly board: BoardProps;
  /** How many moves the board shows. */
  readonly moves: bigint;
  readonly said: { readonly text: string; readonly bad?: boolean } | undefined;
  readonly choose: (kind: Kind) => void;
  readonly add: (tile: Tile) => void;
  readonly remove: (slot: number) => void;
  readonly setStop: (stop: BaseCase | undefined) => void;
  /** Runs the program, or skips to the end of the run under way. */
  readonly start: () => void;
}

const speedFor = (steps: bigint): number | "whole" =>
  steps <= 24n ? 2 : steps <= 50n ? 5 : steps <= 100n ? 10 : "whole";

/** A program of tiles, and its run. Whoever uses this keeps the program. */
export function useTiles({ task, program, disks, hasRun, onChange, onRun, onRefused }: Options): Tiles {
  const text = useText(tileText);
  const subject = JSON.stringify([program, disks]);
  const [kind, choose] = useState<Kind>(
    task.stop === "chosen" && !program.stop ? "stop" : (task.cargoes[task.cargoes.length - 1] ?? 1),
  );
  const [refused, refuse] = useState<
    { subject: string; why: ReturnType<typeof obstacleTo> | "full" } | undefined
  >(undefined);
  const obstacle = refused?.subject === subject ? refused.why : undefined;

  const { run, block, played } = useMemo(() => {
    const made = hasRun && !obstacleTo(program, task) ? tryTiles(program, task, disks) : undefined;
    const own =
      made && task.stop && blockRun(task.stop === "given" ? { ...program, stop: ONE_DISK } : program, made);
    return {
      run: made,
      block: own,
      played: { length: own ? own.trace.last - 1n : (made?.timeline.length ?? 0n) },
    };
  }, [subject, hasRun]);
  // A run that was there when the page opened has been seen already.
  const opened = useRef(played);
  const player = usePlayback(played, speedFor(played.length), played === opened.current ? played.length : 0n);
  useLayoutEffect(() => {
    if (played !== opened.current) player.send({ type: "play" });
  }, [played]);
  const isAtEnd = run !== undefined && player.cursor === played.length;
  const ended = useRef<TileRun | undefined>(undefined);
  if (isAtEnd) ended.current = run;
  const hasEnded = run !== undefined && ended.current === run;
  useLayoutEffect(() => {
    if (hasEnded && played !== opened.current) sound(arrives(run) ? "win" : "wrong");
  }, [hasEnded]);

  const made = block ? snapshotAt(block.trace, player.cursor + 1n).effects : player.cursor;
  const moves = run && made > run.timeline.length ? run.timeline.length : made;
  const blame = isAtEnd && !arrives(run) ? blameOf(program, task, run) : undefined;
  const fault = isAtEnd ? run.illegal : undefined;
  const aim = tower(run?.disks ?? disks, task.to);

  function edit(changed: Program | undefined): void {
    refuse(changed ? undefined : { subject, why: "full" });
    sound(changed ? "move" : "wrong");
    if (changed) onChange(changed);
  }

  function said(): Tiles["said"] {
    if (obstacle) return { text: obstacle === "full" ? text.full : text.obstacles[obstacle], bad: true };
    if (blame) return { text: text.causes[blame.cause], bad: true };
    return (
      run && {
        text: isAtEnd ? text.arrived(Number(run.timeline.length)) : block ? text.opening : text.running,
      }
    );
  }

  return {
    ...{ task, program, kind, run, block, player, hasEnded, blame, moves, choose },
    lit: run && !isAtEnd && !block ? run.slots[Number(moves) - 1] : undefined,
    board: {
      position: run?.timeline.positionAt(moves) ?? tower(disks, "A"),
      goal: task.to,
      aim,
      motionMs: player.motionMs,
      marks: {
        ghost: aim,
        blur: player.blur,
        arrow: fault && fault.hop.from !== fault.hop.to ? fault.hop : undefined,
        clash: fault && clashOf(fault.error),
      },
    },
    said: said(),
    add(tile) {
      // With no slot free, it takes the place of the tile that is marked as wrong.
      const tiles = program.tiles.map((one, slot) => (slot === blame?.slot ? null : one));
      edit(withTile(program, tile) ?? withTile({ ...program, tiles }, tile));
    },
    remove: (index) => edit(withoutTile(program, index, task)),
    setStop(stop) {
      edit({ ...program, stop });
      if (!stop || program.tiles.includes(null)) choose(stop ? "smaller" : "stop");
    },
    start() {
      const why = obstacleTo(program, task);
      refuse({ subject, why });
      if (why) onRefused?.();
      if (why) return sound("wrong");
      if (!run) return onRun();
      player.send(player.playing ? { type: "seek", to: played.length } : { type: "play" });
    },
  };
}
