import { lastIndexWhere } from "../../trace/search.ts";
import { type Call, callsIn, drawnIn, type Snapshot, type Trace } from "../../trace/trace.ts";

/** A tree of up to so many calls is drawn whole on any screen, and one of more than the second on none. */
const [ALWAYS_WHOLE, NEVER_WHOLE] = [31, 100];
const MOST_CHILDREN = 5;

/** In rem, and in nodes of a usual size. */
export interface Room {
  readonly width: number;
  readonly height: number;
  readonly levels: number;
  readonly columns: number;
  /** A label has only the values that tell calls apart. */
  readonly isTerse?: boolean;
}

export interface Branch {
  readonly call: Call;
  children: Branch[];
  /** It stands for so many calls beside those drawn, and `call` is the nearest of them. */
  readonly others?: number;
}

interface TreeWindow {
  readonly root: Branch;
  /** The calls above the drawn part, outermost first. */
  readonly above: readonly Call[];
}

/** A nameless root joins several outermost calls. */
export function topOf(trace: Trace): Call {
  const [only, another] = callsIn(trace);
  return only && !another ? only : trace;
}

/** The whole tree, if it is small enough for the room. */
export function wholeTree(trace: Trace, { levels, columns }: Room): TreeWindow | undefined {
  let left = Math.min(NEVER_WHOLE, Math.max(ALWAYS_WHOLE, levels * columns));
  const grow = (call: Call): Branch => ({
    call,
    children:
      --left < 0
        ? []
        : callsIn(call)
            .slice(0, left + 1)
            .map(grow),
  });
  const root = grow(topOf(trace));
  return left < 0 ? undefined : { root, above: [] };
}

/** A call's children, or of many, those around a step. */
function childrenOf(call: Call, step: bigint): Branch[] {
  const all = callsIn(call);
  const count = all.length > MOST_CHILDREN ? MOST_CHILDREN - 2 : all.length;
  const first = Math.max(
    0,
    Math.min(lastIndexWhere(all, (one) => one.first <= step) - 1, all.length - count),
  );
  const rest = (nearest: Call | undefined, others: number): Branch[] =>
    nearest ? [{ call: nearest, children: [], others }] : [];
  return [
    ...rest(all[first - 1], first),
    ...all.slice(first, first + count).map((one) => ({ call: one, children: [] })),
    ...rest(all[first + count], all.length - first - count),
  ];
}

/** The way down to the running call, and as much around it as has room. The rest is folded. */
export function foldedTree(trace: Trace, now: Snapshot, { levels, columns }: Room): TreeWindow {
  const { step } = now;
  const running = drawnIn(now);
  const top = topOf(trace);
  const path = top.first === running[0]?.first ? running : [top, ...running];
  // One level below the running call is shown too, so that a click can go deeper.
  const below = levels > 2 && callsIn(path[path.length - 1] as Call).length > 0 ? 1 : 0;
  const start = Math.max(0, path.length + below - levels);

  const root: Branch = { call: path[start] as Call, children: [] };
  let leaves = 1;
  const waiting: { branch: Branch; level: number }[] = [];
  for (let [branch, level]: [Branch | undefined, number] = [root, 1]; branch && level < levels; level++) {
    branch.children = childrenOf(branch.call, step);
    leaves += Math.max(0, branch.children.length - 1);
    const next: Branch | undefined = branch.children.find(
      ({ call }) => call.first === path[start + level]?.first,
    );
    waiting.unshift(
      ...branch.children.filter((one) => one !== next).map((one) => ({ branch: one, level: level + 1 })),
    );
    branch = next;
  }
  // Those nearest to the running call open first.
  for (const { branch, level } of waiting) {
    const children = level < levels && !branch.others ? childrenOf(branch.call, step) : [];
    if (children.length === 0 || leaves + children.length - 1 > columns) continue;
    branch.children = children;
    leaves += children.length - 1;
    waiting.push(...children.map((one) => ({ branch: one, level: level + 1 })));
  }
  return { root, above: path.slice(0, start) };
}

/** Such as `sort(lo, hi)`, for a tree whose calls are all of one function. Its labels can then be terse. */
export function headOf({ detail }: Trace): string | undefined {
  const [first, ...others] = detail?.calls.filter(({ minor }) => !minor) ?? [];
  if (!first || first.brief || others.some(({ name }) => name !== first.name)) return undefined;
  const params = first.params?.filter((_, at) => !first.telling?.length || first.telling.includes(at));
  return `${first.name}(${params?.map((param) => param || "·").join(", ")})`;
}
