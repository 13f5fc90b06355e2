import type { Call, Snapshot, Trace } from "../../trace/trace.ts";

const MOST_CHILDREN = 4;

/** `x` and `width` are fractions of the drawing's width. */
export interface TreeNode {
  readonly call: Call;
  readonly level: number;
  readonly x: number;
  readonly width: number;
  readonly parent: TreeNode | undefined;
  /** It makes calls that are not drawn. */
  readonly more: boolean;
}

export interface TreeWindow {
  readonly nodes: readonly TreeNode[];
  /** The calls above the drawn part, outermost first. */
  readonly above: readonly Call[];
}

const callsIn = (call: Call): Call[] =>
  call.body().flatMap((item) => (item.kind === "move" ? [] : item.minor ? callsIn(item) : [item]));

/** The part of the call tree around the present call: `levels` deep and at most `columns` wide. */
export function treeWindow(
  trace: Trace,
  { stack, step }: Snapshot,
  levels: number,
  columns: number,
): TreeWindow {
  const outermost = callsIn(trace);
  const running = stack.map(({ call }) => call).filter(({ minor }) => !minor);
  const path = outermost.length !== 1 ? [trace, ...running] : running.length > 0 ? running : outermost;
  const present = path[path.length - 1] as Call;

  function layOut(call: Call, level: number, x: number, width: number, parent?: TreeNode): TreeNode[] {
    const all = callsIn(call);
    const room = level + 1 < levels ? Math.min(MOST_CHILDREN, Math.floor(width * columns + 1e-9)) : 0;
    const next = all.findIndex(({ last }) => last >= step);
    const first = Math.max(0, Math.min((next < 0 ? all.length : next) - 1, all.length - room));
    const shown = room >= Math.min(all.length, 2) ? all.slice(first, first + room) : [];
    const node = { call, level, x, width, parent, more: shown.length < all.length };
    const share = width / shown.length;
    return [
      node,
      ...shown.flatMap((child, index) =>
        layOut(child, level + 1, x + (index + 0.5) * share - width / 2, share, node),
      ),
    ];
  }

  // One level below the present call is shown too, so that a click can go deeper.
  const wanted = path.length - levels + (callsIn(present).length > 0 ? 1 : 0);
  for (let depth = Math.max(0, wanted); ; depth++) {
    const nodes = layOut(path[depth] as Call, 0, 0.5, 1);
    if (nodes.some(({ call }) => call.first === present.first)) return { nodes, above: path.slice(0, depth) };
  }
}
