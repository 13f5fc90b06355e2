import type { Observation } from "../../../judge/judge.ts";
import { type Peg, tower } from "../../../puzzle/position.ts";
import type { Run } from "../../../runner/run.ts";
import { holds } from "../../call-tree.ts";
import type { Solver } from "../solver.ts";
import { judgeObserved } from "./observed.ts";
import type { MoveSource } from "./source.ts";
import { isTower, pegsOf } from "./stacks.ts";

const disksIn = (items: readonly unknown[]): number[] => items.filter((item) => Number(item) > 0) as number[];

/** The disks of one list, if it holds a tower and enough blank lists of its length stand beside it. */
function standOf(
  lists: ReadonlyMap<number, readonly unknown[]>,
  home: number,
  pegs: number,
): { disks: number[]; empty: number[] } | undefined {
  const items = lists.get(home) ?? [];
  const empty = [...lists]
    .filter(([, other]) => other.length === items.length && disksIn(other).length === 0)
    .map(([id]) => id);
  return isTower(disksIn(items)) && empty.length >= pegs - 1 ? { disks: disksIn(items), empty } : undefined;
}

/** Stacks of a fixed length, filled by index. A disk moves when it is written into another one, cleared or not. */
export function filledStacks(run: Run, solver: Solver | undefined, pegs: readonly Peg[]): MoveSource {
  return {
    judge(part, demands) {
      const lists = new Map<number, unknown[]>();
      const places = new Map<number, number>();
      const arrivals: { from: number; to: number; disk: number; line: number }[] = [];
      let stand: { disks: number[]; empty: number[]; members: number[] } | undefined;
      const isMoving = (event: number): boolean =>
        holds(part, event) && (solver?.outermost.some((call) => holds(call, event)) ?? true);
      // A disk may be cleared from its place just before it is written to the next.
      const whole = new Map<number, unknown[]>();

      for (const [line, event] of run.events.slice(0, part.end).entries()) {
        if (event.kind === "list" && event.items)
          for (const map of [lists, whole]) map.set(event.id, [...event.items]);
        if (event.kind !== "put") continue;
        const { id, at, value } = event;
        const home =
          stand || !isMoving(line)
            ? undefined
            : [...whole].find(([other, items]) => other !== id && items.includes(value))?.[0];
        const found = home && value > 0 ? standOf(whole, home, pegs.length) : undefined;
        if (home && found?.empty.includes(id)) {
          stand = { ...found, members: [home] };
          for (const disk of found.disks) places.set(disk, home);
        }
        const items = lists.get(id) ?? [];
        items[at] = value;
        if (value > 0) whole.set(id, [...items]);

        const from = places.get(value);
        if (!stand || !from || from === id || !(stand.empty.includes(id) || stand.members.includes(id)))
          continue;
        if (!stand.members.includes(id)) stand.members.push(id);
        places.set(value, id);
        arrivals.push({
          from,
          to: id,
          disk: [...stand.disks].sort((one, other) => one - other).indexOf(value) + 1,
          line,
        });
      }
      if (!stand || stand.members.length > pegs.length) return undefined;

      const { names, pegOf } = pegsOf(stand, run, pegs);
      const observations = arrivals.map(
        (one): Observation => ({
          ...one,
          kind: "move",
          from: pegOf(`#${one.from}`) as Peg,
          to: pegOf(`#${one.to}`) as Peg,
        }),
      );
      const held = stand.disks.length;
      const from = tower(1, pegOf(`#${stand.members[0]}`) as Peg);
      const moves = judgeObserved(run, observations, names, {
        ...demands,
        disks: Math.max(held, demands.disks ?? 0),
        from,
      });
      return moves && { ...moves, source: "stacks", live: true, held, pegOf };
    },
  };
}
