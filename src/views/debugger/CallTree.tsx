import { drawnIn } from "../../trace/trace.ts";
import "./tree.css";
import { ChevronUp } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { callName } from "../../trace/names.ts";
import { type Call, callsIn, endingAt, firstStep } from "../../trace/trace.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { useText } from "../../ui/preferences.ts";
import { useSize } from "../../ui/useSize.ts";
import { traceText } from "./text.ts";
import { foldedTree, headOf, wholeTree } from "./tree.ts";
import { columnWidth, endingLabel, layOut, levelHeight, type Placed } from "./tree-layout.ts";
import { usePan } from "./usePan.ts";
import type { TraceView } from "./view.ts";

/** In rem: the least width of a column, and how near the edge the running one may come. */
const [COLUMN, MARGIN] = [5, 2];

/** Where to scroll along one axis, so that a stretch is in view. */
const follow = (scroll: number, size: number, from: number, to: number): number =>
  from >= scroll && to <= scroll + size ? scroll : (from + to - size) / 2;

interface Props {
  readonly view: TraceView;
  readonly caption?: string;
  /** It has little room, and a tap goes to the end of a call, where all that the call draws is lit. */
  readonly isUnderDrawing?: boolean;
  /** A tool beside the caption. It is drawn again only with the tree. */
  readonly children?: ComponentChildren;
}

/** The tree is the same at all the lines of a call that lie between two steps. */
export function CallTree({ view, caption, isUnderDrawing, children }: Props): JSX.Element {
  const { trace, now, asking, seek } = view;
  const newest = useRef(seek);
  newest.current = seek;
  return useMemo(
    () => (
      <Tree
        view={{ ...view, seek: (step) => newest.current(step) }}
        caption={caption}
        isUnderDrawing={isUnderDrawing}
      >
        {children}
      </Tree>
    ),
    [trace, now.step, now.stack.length, asking, caption],
  );
}

function Tree({ view, caption, isUnderDrawing, children }: Props): JSX.Element {
  const { trace, now, seek, asking } = view;
  const text = useText(traceText);
  const box = useRef<HTMLDivElement>(null);
  const area = useRef<HTMLDivElement>(null);
  // The frame keeps its size when scroll bars come and go.
  const size = useSize(area);
  const wasDragged = usePan(box);

  const isTight = isUnderDrawing || trace.detail?.hasData;
  const head = useMemo(() => (isTight ? headOf(trace) : undefined), [trace]);
  const { rem, room, whole } = useMemo(() => {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const [width, height] = [size.width / rem - 1, size.height / rem];
    const sample = callsIn(trace)[0] ?? trace;
    const isTerse = head !== undefined;
    const levels = Math.max(2, Math.floor(height / levelHeight(sample, isTerse)));
    const room = {
      width,
      height: height - 0.1,
      levels,
      columns: Math.floor(width / Math.max(COLUMN, columnWidth(sample, isTerse))),
      isTerse,
    };
    const small = wholeTree(trace, room);
    // In little room, a tree that had to be scrolled would show less of its shape than a folded one.
    const drawn = small && isTight && size.width > 0 ? layOut(small.root, room, "", true) : undefined;
    const fits =
      !drawn ||
      (drawn.width * drawn.scale <= room.width + 1 && drawn.height * drawn.scale <= room.height + 0.5);
    return { rem, room, whole: fits ? small : undefined };
  }, [trace, size]);
  const present = drawnIn(now).pop();
  const part = whole ?? foldedTree(trace, now, room);
  const { nodes, scale, width, height, nodeHeight, pill } = useMemo(
    () => layOut(part.root, room, text.run, part === whole),
    [part, room, text],
  );

  const isPresent = ({ branch }: Placed): boolean => branch.call.first === present?.first && !branch.others;
  const hasScrolled = useRef(false);
  const focus = nodes.find(isPresent) ?? (nodes[0] as Placed);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const fits = width <= room.width + 1 && height <= room.height;
    // Scrolling forces a layout, so a tree that fits is put back only once.
    if (fits && hasScrolled.current) element.scrollTo(0, 0);
    hasScrolled.current = !fits;
    if (fits) return;
    const [x, y, reach] = [focus.x * rem, focus.y * rem, (focus.width / 2 + MARGIN) * rem];
    element.scrollTo(
      follow(element.scrollLeft, size.width, x - reach, x + reach),
      follow(element.scrollTop, size.height, y - (pill + MARGIN) * rem, y + (nodeHeight + MARGIN) * rem),
    );
  }, [focus, now.step]);

  const open = (call: Call): void =>
    seek(isUnderDrawing && !asking ? call.last : call.first === trace.first ? firstStep(trace) : call.first);
  const running = new Set(drawnIn(now));
  function shownValue(call: Call): string | undefined {
    const ending = endingAt(call, now.step);
    return ending && endingLabel(ending);
  }
  const stateOf = (call: Call): string =>
    call.first > now.step ? "ahead" : running.has(call) || call === trace ? "running" : "done";
  const shown = asking ? nodes.filter(({ branch }) => branch.call.first <= now.step) : nodes;
  const isSame = (node: Placed): boolean =>
    present?.argumentsId !== undefined &&
    node.branch.call.argumentsId === present.argumentsId &&
    !isPresent(node) &&
    !node.branch.others;
  const mark = shown.some(isSame)
    ? "same"
    : shown.some(({ branch }) => branch.call.repeated)
      ? "repeat"
      : shown.some(({ branch }) => branch.call.cached)
        ? "cached"
        : undefined;
  // Once the key has its line it keeps it, so that the tree does not jump from step to step.
  const keyed = useRef<Call | undefined>(undefined);
  if (mark) keyed.current = trace;
  const parent = part.above[part.above.length - 1];

  function nameOf({ branch: { call, others }, isFolded }: Placed): string {
    if (others || call.name === "") return others ? text.others(others) : text.run;
    const ending = endingAt(call, now.step);
    const ended = ending?.error ?? ending?.value;
    const notes = [call.cached && text.cached, call.repeated && text.repeat, isFolded && text.folded].filter(
      Boolean,
    );
    return [callName(call) + (ended === undefined ? "" : ` → ${ended}`), ...notes].join("; ");
  }

  return (
    <section class="card call-tree" aria-label={text.tree}>
      <div class="tree-head">
        <h2 class="caption">{head ?? caption ?? text.tree}</h2>
        {keyed.current === trace && <p class={classes("muted tree-key", mark)}>{mark && text[mark]}</p>}
        {children}
      </div>
      <div ref={area} class="tree-area">
        <div ref={box} class="branches">
          <div style={{ fontSize: `${scale}rem`, width: `${width}em`, height: `${height}em` }}>
            <svg aria-hidden="true" viewBox={`0 0 ${width} ${height}`}>
              {shown.map(
                ({ branch: { call }, parent: from, x, y, value }, index) =>
                  from && (
                    <line
                      key={index}
                      class={stateOf(call)}
                      x1={from.x}
                      y1={from.y + nodeHeight}
                      x2={x}
                      y2={value && shownValue(call) ? y - pill + 0.15 : y}
                    />
                  ),
              )}
            </svg>
            {shown.map((node, index) => {
              const { call, others } = node.branch;
              const name = nameOf(node);
              return (
                <button
                  key={index}
                  type="button"
                  class={classes(
                    "node",
                    stateOf(call),
                    node.isFolded && "more",
                    !others && call.repeated && "repeat",
                    !others && call.cached && "cached",
                    isSame(node) && "same",
                  )}
                  style={{
                    left: `${node.x}em`,
                    top: `${node.y + (nodeHeight - pill) / 2}em`,
                    width: `${node.width}em`,
                    "--name": nodeHeight,
                    "--pill": `${pill}em`,
                  }}
                  title={name}
                  aria-label={name}
                  data-call={others || call.name === "" ? undefined : call.name}
                  data-cached={(!others && call.cached) || undefined}
                  aria-current={isPresent(node) ? "step" : undefined}
                  tabIndex={node === focus ? 0 : -1}
                  onClick={(event) => (event.detail === 0 || !wasDragged()) && open(call)}
                >
                  <span>{node.lines.join("\n")}</span>
                  {node.value && shownValue(call) && (
                    <b class={call.ending?.error ? "error" : undefined}> {shownValue(call)}</b>
                  )}
                </button>
              );
            })}
          </div>
        </div>
        {parent && (
          <Button
            class="climb"
            icon={ChevronUp}
            label={text.up(part.above.length)}
            onPress={() => open(parent)}
          >
            {String(part.above.length)}
          </Button>
        )}
      </div>
    </section>
  );
}
