import type { Lang } from "../../i18n/lang.ts";
import { type Position, pegOf } from "../../puzzle/position.ts";
import type { Timeline } from "../../puzzle/timeline.ts";
import { callName, within } from "../../trace/names.ts";
import { type Act, type Call, callsIn, type Trace } from "../../trace/trace.ts";
import { topOf } from "../../views/debugger/tree.ts";
import { exportText, type Transfer } from "./text.ts";

/** Eight disks open into 381. */
export const MOST_STEPS = 400;

interface PostStep {
  readonly label: string;
  readonly item: Call | Act;
}

/** A call's moves and calls, with those that its helpers make. */
const itemsIn = (call: Call): (Call | Act)[] =>
  call
    .body()
    .flatMap((item) =>
      item.kind !== "call" ? (item.kind === "effect" ? [item] : []) : item.minor ? itemsIn(item) : [item],
    );

/** The steps in reading order, opened level by level for as long as they stay within the limit. */
export function stepsIn(trace: Trace, hasBoard: boolean): { top: Call; steps: PostStep[]; isWhole: boolean } {
  const top = hasBoard
    ? (callsIn(trace).find(({ effects }) => effects === trace.effects) ?? trace)
    : topOf(trace);
  // On a board, a call that moves nothing is no step, and one that makes a single move is that move.
  const inside = ({ label, item }: PostStep): PostStep[] =>
    item.kind !== "call" || (hasBoard && item.effects === 1n && label)
      ? []
      : itemsIn(item)
          .filter(({ effects }) => !hasBoard || effects > 0n)
          .map((one, index) => ({ label: `${label}${label && "."}${index + 1}`, item: one }));

  let level = inside({ label: "", item: top });
  let steps = level.slice(0, MOST_STEPS);
  if (level.length > MOST_STEPS) return { top, steps, isWhole: false };
  while (level.length > 0) {
    const opened = new Map(level.map((step) => [step, inside(step)]));
    level = [...opened.values()].flat();
    if (steps.length + level.length > MOST_STEPS) break;
    steps = steps.flatMap((step) => [step, ...(opened.get(step) ?? [])]);
  }
  return { top, steps, isWhole: level.length === 0 };
}

/** What an item did to the board, where that was one plain transfer. It is read off the board, so it is true of any program. */
export function transferIn(
  { effectsBefore, effects }: Call | Act,
  { positionAt, length }: Timeline,
): Transfer | undefined {
  if (effectsBefore + effects > length) return undefined;
  const [before, after] = [positionAt(effectsBefore), positionAt(effectsBefore + effects)];
  const moved = [...before].flatMap((peg, index) => (peg === after[index] ? [] : [index + 1]));
  const [least = 0, size = 0] = [moved[0], moved[moved.length - 1]];
  const isPile = (position: Position): boolean => new Set(position.slice(least - 1, size)).size === 1;
  return moved.length === size - least + 1 && isPile(before) && isPile(after)
    ? { size, parked: least - 1, from: pegOf(before, size), to: pegOf(after, size) }
    : undefined;
}

/** A program's text as code that no character in it can end. */
function asCode(text: string): string {
  const plain = within(text, 200).replace(/\s/g, " ");
  const fence = "`".repeat(Math.max(0, ...(plain.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return fence.length > 1 ? `${fence} ${plain} ${fence}` : fence + plain + fence;
}

export const imageOf = (label: string): string => `images/${label ? `step-${label}` : "start"}.png`;

export function markdownOf(trace: Trace, timeline: Timeline | undefined, lang: Lang, fault?: string): string {
  const text = exportText[lang].post;
  const { top, steps, isWhole } = stepsIn(trace, timeline !== undefined);
  const words = (item: Call | Act): string | undefined => {
    const transfer = timeline && transferIn(item, timeline);
    return transfer ? text.transfer(transfer) : item.effects === 1n ? text.illegal : undefined;
  };
  function code(item: Call | Act): string | undefined {
    if (item.kind !== "call" || item.name === "") return undefined;
    const ended = item.ending?.error ?? item.ending?.value;
    return asCode(callName(item)) + (ended === undefined ? "" : ` → ${asCode(ended)}`);
  }

  const opening = [
    `# ${words(top) ?? code(top) ?? text.run}`,
    words(top) && code(top),
    `![${timeline ? text.start : text.tree}](${imageOf("")})`,
  ];
  const body = timeline
    ? steps.flatMap(({ label, item }) => [
        `${"#".repeat(Math.min(6, label.split(".").length + 1))} ${label} ${words(item) ?? code(item)}`,
        words(item) && code(item),
        `![${text.after(label)}](${imageOf(label)})`,
      ])
    : [
        steps
          .map(({ label, item }) => `${"  ".repeat(label.split(".").length - 1)}- **${label}** ${code(item)}`)
          .join("\n"),
      ];
  return `${[...opening, ...body, !isWhole && text.cut(MOST_STEPS), fault?.replace(/[\\`*_[\]<&]/g, "\\$&")].filter(Boolean).join("\n\n")}\n`;
}
