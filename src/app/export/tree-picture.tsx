import type { Lang } from "../../i18n/lang.ts";
import { callsIn, drawnIn, endingAt, snapshotAt, type Trace } from "../../trace/trace.ts";
import { traceText } from "../../views/debugger/text.ts";
import { foldedTree, wholeTree } from "../../views/debugger/tree.ts";
import { endingLabel, layOut } from "../../views/debugger/tree-layout.ts";
import type { Picture } from "./svg.tsx";

/** The drawing's em in pixels, and its letters' size in that em, as on the screen. */
const [EM, LETTER] = [16, 0.8];
const ROOM = { width: 0, height: 0, levels: 6, columns: 17 };
const COLOURS = {
  ahead: ["var(--card)", "var(--muted)"],
  done: ["var(--sand)", "var(--ink)"],
  running: ["var(--own-tint)", "var(--ink)"],
  present: ["var(--own)", "var(--card)"],
} as const;

export const hasTree = (trace: Trace): boolean => callsIn(trace).length > 0;
export const isWholeTree = (trace: Trace): boolean => wholeTree(trace, ROOM) !== undefined;

/** The call tree at a step. A large one is folded around the running call. */
export function treePicture(trace: Trace, step: bigint, lang: Lang): Picture {
  const text = traceText[lang];
  const now = snapshotAt(trace, step);
  const { root, above } = wholeTree(trace, ROOM) ?? foldedTree(trace, now, ROOM);
  const tight = layOut(root, ROOM, text.run, false);
  const { nodes, width, height, nodeHeight, pill } = layOut(
    root,
    { ...ROOM, height: tight.height * 1.3 },
    text.run,
    false,
  );
  // Once the run is over, nothing is running.
  const present = step < trace.last ? drawnIn(now).pop() : undefined;
  const px = (length: number): number => Math.round(length * EM * 10) / 10;

  const drawn = nodes.map((node) => {
    const { call, others } = node.branch;
    const hasEnded = call.last <= step && (call.ending !== undefined || step === trace.last);
    const ending = endingAt(call, step);
    const isPresent = call.first === present?.first && !others;
    const state = isPresent ? "present" : call.first > step ? "ahead" : hasEnded ? "done" : "running";
    return {
      ...node,
      state,
      value: node.value && ending && endingLabel(ending),
      isLit: state === "present" || state === "running",
    } as const;
  });

  const content = (
    <g class="call-names" font-size={EM * LETTER} transform={`translate(${EM / 2} ${EM / 2})`}>
      {drawn.map(
        ({ parent, x, y, value, isLit }, index) =>
          parent && (
            <path
              key={index}
              d={`M${px(parent.x)} ${px(parent.y + nodeHeight)}L${px(x)} ${px(value ? y - pill + 0.15 : y)}`}
              stroke={isLit ? "var(--own)" : "var(--wood)"}
              stroke-width={isLit ? 3 : 1.5}
            />
          ),
      )}
      {drawn.map(({ x, y, width: own, lines, value, state, isFolded, isLit, parent, branch }, index) => (
        <g key={index} transform={`translate(${px(x)} ${px(y)})`}>
          <rect
            x={px(-own / 2)}
            width={px(own)}
            height={px(nodeHeight)}
            rx={px(0.45)}
            fill={COLOURS[state][0]}
            stroke={isLit ? "var(--own)" : "var(--wood)"}
            stroke-dasharray={branch.call.cached ? "2 3" : undefined}
          />
          {lines.map((line, row) => (
            <text
              key={line}
              y={px(nodeHeight / 2 + row - (lines.length - 1) / 2 + 0.28)}
              fill={COLOURS[state][1]}
            >
              {line}
            </text>
          ))}
          {value && (
            <text y={px(-0.3)} font-weight="700" fill="var(--own)">
              {value}
            </text>
          )}
          {!parent && above.length > 0 && (
            <text x={px(own / 2 + 0.5)} y={px(nodeHeight / 2 + 0.28)} text-anchor="start" fill="var(--muted)">
              {text.up(above.length)}
            </text>
          )}
          {isFolded && <text y={px(nodeHeight + 0.5)}>…</text>}
        </g>
      ))}
    </g>
  );
  return { width: Math.ceil(px(width + 1)), height: Math.ceil(px(height + 1)), title: text.tree, content };
}
