import "./debugger.css";
import { ChevronUp } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Call, firstStep } from "../../trace/trace.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { useText } from "../../ui/preferences.ts";
import { useSize } from "../../ui/useSize.ts";
import { callName, shortName } from "./names.ts";
import { traceText } from "./text.ts";
import { type TreeNode, treeWindow } from "./tree.ts";
import type { TraceView } from "./view.ts";

const LEVELS = 4;

export function CallTree({ view: { trace, now, seek } }: { readonly view: TraceView }): JSX.Element {
  const text = useText(traceText);
  const area = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(area);
  // A node is about one and a half times as wide as a level is high.
  const columns = width / (height / LEVELS || 1) >= 12 ? 8 : 4;
  const levels = columns === 8 ? LEVELS : LEVELS - 1;
  const { nodes, above } = treeWindow(trace, now, levels, columns);
  const present = now.stack.filter(({ call }) => !call.minor).pop()?.call.first;
  const parent = above[above.length - 1];

  const open = (call: Call): void => seek(call === trace ? firstStep(trace) : call.first);
  const stateOf = ({ first, last }: Call): string =>
    last < now.step ? "done" : first <= now.step ? "running" : "";
  const at = ({ x, level }: TreeNode): [string, string] => [
    `${x * 100}%`,
    `${((level + 0.5) / levels) * 100}%`,
  ];

  return (
    <section class="card call-tree" aria-label={text.tree}>
      <h2 class="caption">{text.tree}</h2>
      <div ref={area} class="branches">
        <svg aria-hidden="true">
          {nodes.map((node, index) => {
            const [[x1, y1], [x2, y2]] = [at(node.parent ?? node), at(node)];
            return <line key={index} class={stateOf(node.call)} x1={x1} y1={y1} x2={x2} y2={y2} />;
          })}
        </svg>
        {nodes.map((node, index) => {
          const { call } = node;
          const [left, top] = at(node);
          return (
            <button
              key={index}
              type="button"
              class={classes("node", stateOf(call), node.more && "more")}
              style={{ left, top, maxWidth: `${node.width * 100}%` }}
              title={call === trace ? undefined : callName(call)}
              aria-current={call.first === present ? "step" : undefined}
              onClick={() => open(call)}
            >
              <span>{call === trace ? text.run : shortName(call)}</span>
            </button>
          );
        })}
      </div>
      {parent && (
        <Button class="climb" icon={ChevronUp} label={text.up(above.length)} onPress={() => open(parent)}>
          {String(above.length)}
        </Button>
      )}
    </section>
  );
}
