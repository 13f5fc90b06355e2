import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { BoardProps } from "../../board/Board.tsx";
import { puzzleText } from "../../i18n/puzzle.ts";
import {
  arrives,
  type Cargo,
  fitted,
  obstacleTo,
  type Program,
  type Stop,
  type Tile,
  type TileRun,
  type TileTask,
  tryTiles,
  withoutTile,
  withTile,
} from "../../path/tiles.ts";
import { tower } from "../../puzzle/position.ts";
import { clashOf } from "../../puzzle/rules.ts";
import { recorded } from "../../puzzle/timeline.ts";
import { usePreferences } from "../../ui/preferences.ts";
import { useDemo } from "../../views/replay/useDemo.ts";
import { sound } from "../sound.ts";
import { save, useSaved } from "../storage.ts";
import { tilesSlot } from "./saves.ts";
import { tileText } from "./text.ts";

export type Kind = Cargo | "stop";

export interface Tiles {
  readonly task: TileTask;
  readonly program: Program;
  /** The kind of tile that the palette shows. */
  readonly kind: Kind;
  /** The last run, until the program is changed. */
  readonly run: TileRun | undefined;
  readonly playing: boolean;
  /** The slot that is at work, or at fault. The base case is -1. */
  readonly lit: number | undefined;
  readonly board: BoardProps;
  readonly said: { readonly text: string; readonly bad?: boolean } | undefined;
  readonly choose: (kind: Kind) => void;
  readonly add: (tile: Tile) => void;
  readonly remove: (slot: number) => void;
  readonly setStop: (stop: Stop | undefined) => void;
  /** Runs the program, or skips to the end of the run under way. Gives a run that has just begun. */
  readonly start: () => TileRun | undefined;
  readonly reset: () => void;
}

/** A saved program of tiles, and its run on a tower of `disks`. `first` stands until the learner changes it. */
export function useTiles(owner: string, first: Program, task: TileTask, disks: number): Tiles {
  const { lang } = usePreferences();
  const text = tileText[lang];
  const slot = tilesSlot(owner);
  const program = useSaved(slot) ?? fitted(first, task);
  const subject = JSON.stringify([program, disks]);
  const [kind, choose] = useState<Kind>(
    task.stop === "chosen" && !program.stop ? "stop" : (task.cargoes[task.cargoes.length - 1] ?? 1),
  );
  const [last, setLast] = useState<{
    subject: string;
    run?: TileRun;
    obstacle?: ReturnType<typeof obstacleTo> | "full";
  }>({ subject });
  const { run, obstacle } = last.subject === subject ? last : { run: undefined, obstacle: undefined };

  const timeline = useMemo(() => run?.timeline ?? recorded(tower(disks, "A"), []), [run, disks]);
  const demo = useDemo(timeline);
  const ended = demo.showing ? undefined : run;
  const fault = ended?.illegal;
  useLayoutEffect(() => {
    if (ended) sound(arrives(ended) ? "win" : "wrong");
  }, [ended]);

  function edit(changed: Program | undefined): void {
    setLast({ subject, obstacle: changed ? undefined : "full" });
    sound(changed ? "move" : "wrong");
    if (changed) save(slot, () => changed);
  }

  function verdictOf(done: TileRun): Tiles["said"] {
    if (arrives(done)) return { text: text.arrived(Number(done.timeline.length)) };
    const why = fault
      ? puzzleText[lang].illegal(fault.error)
      : done.verdict === "error"
        ? text.endless
        : text.incomplete;
    return { text: (task.sizes.length > 1 ? text.withDisks(done.disks) : "") + why, bad: true };
  }

  const aim = tower(run?.disks ?? disks, task.to);
  const blamed = fault || ended?.verdict === "error" ? run?.slots[run.slots.length - 1] : undefined;
  return {
    task,
    program,
    kind,
    run,
    playing: demo.showing,
    lit: demo.showing ? run?.slots[Number(demo.cursor) - 1] : blamed,
    board: {
      position: demo.position,
      goal: task.to,
      aim,
      motionMs: demo.motionMs,
      marks: {
        ghost: aim,
        blur: demo.blur,
        arrow: fault && fault.hop.from !== fault.hop.to ? fault.hop : undefined,
        clash: fault && clashOf(fault.error),
      },
    },
    said: obstacle
      ? { text: obstacle === "full" ? text.full : text.obstacles[obstacle], bad: true }
      : ended
        ? verdictOf(ended)
        : run && { text: text.running },
    choose,
    add: (tile) => edit(withTile(program, tile)),
    remove: (index) => edit(withoutTile(program, index, task)),
    setStop(stop) {
      edit({ ...program, stop });
      if (!stop || program.tiles.includes(null)) choose(stop ? "smaller" : "stop");
    },
    start() {
      if (demo.showing) return void demo.skip();
      const why = obstacleTo(program, task);
      const made = why ? undefined : tryTiles(program, task, disks);
      setLast({ subject, run: made, obstacle: why });
      return made;
    },
    reset: () => save(slot, () => undefined),
  };
}
