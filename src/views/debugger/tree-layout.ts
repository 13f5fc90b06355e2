import { type HierarchyPointNode, hierarchy, tree } from "d3-hierarchy";
import { grouped } from "../../i18n/numbers.ts";
import { lettersWide, namedArgs, roughly, within } from "../../trace/names.ts";
import { type Call, callsIn } from "../../trace/trace.ts";
import type { Branch, Room } from "./tree.ts";

// All lengths are in the drawing's em, and match tree.css.
const [LETTER, PADDING, GAP, TARGET] = [0.49, 1.1, 0.4, 2.75];
const [PILL, ONE_LINE, TWO_LINES, EDGE, LONGEST_EDGE] = [1.25, 1.75, 2.4, 0.6, 2.6];
/** In letters. */
const [WIDEST_LINE, WIDEST_NAMED, WIDEST_ARGS, WIDEST_VALUE] = [14, 20, 34, 22];
const [WIDEST_SPREAD, LARGEST_SCALE] = [1.7, 1.25];

export interface Placed {
  readonly branch: Branch;
  readonly parent: Placed | undefined;
  readonly lines: readonly string[];
  readonly value: string | undefined;
  readonly isFolded: boolean;
  readonly width: number;
  /** Its middle, and the top of its name. */
  readonly x: number;
  readonly y: number;
}

type Label = Pick<Placed, "lines" | "value" | "width">;

export interface TreeLayout {
  readonly nodes: readonly Placed[];
  /** Its em, in rem. */
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  readonly nodeHeight: number;
  /** The room above each name for its value. */
  readonly pill: number;
}

const widthOf = (text: string): number => lettersWide(text) * LETTER + PADDING;

/** Where they are too long, only those that tell calls apart are shown, and then without their names. */
function argsOf(exact: Call, isTerse = false): string {
  const call = { ...exact, args: exact.args.map(roughly) };
  const named = namedArgs(call);
  const isTelling = (_: string, at: number): boolean => !call.telling?.length || call.telling.includes(at);
  const choices = [named, named.filter(isTelling), call.args.filter(isTelling)].map((args) =>
    args.join(", "),
  );
  const fitting = choices.find((text, at) =>
    at === 2 ? text.length <= WIDEST_ARGS : !isTerse && text.length <= WIDEST_NAMED,
  );
  if (fitting !== undefined) return fitting;
  // The longest are cut first, so that a number beside a long list stays whole.
  const telling = call.args.filter(isTelling);
  const excess = telling.join(", ").length - WIDEST_ARGS;
  const longest = Math.max(...telling.map(({ length }) => length));
  return telling.map((arg) => within(arg, Math.max(12, longest - excess))).join(", ");
}

/** What stands above a call once it has ended. */
export function endingLabel({ error, value, yields }: NonNullable<Call["ending"]>): string | undefined {
  const text = error?.split(":")[0] ?? (yields ? `↑ ${value}` : value);
  return text && within(text, WIDEST_VALUE);
}

/** The height that one level needs at least. */
export function levelHeight(sample: Call, isTerse = false): number {
  const isLong = !isTerse && !sample.brief && `${sample.name}(${argsOf(sample)})`.length > WIDEST_LINE;
  const givesNothing = isTerse && !sample.turns && sample.ending && !endingLabel(sample.ending);
  return Math.max(
    TARGET,
    (sample.brief || sample.name === "" || givesNothing ? 0 : PILL) + (isLong ? TWO_LINES : ONE_LINE) + EDGE,
  );
}

/** The width that a node like this one takes. */
export function columnWidth(sample: Call, isTerse = false): number {
  const args = sample.brief ?? `(${argsOf(sample, isTerse)})`;
  return GAP + Math.max(widthOf(args), widthOf(within(sample.ending?.value ?? "", WIDEST_VALUE)));
}

/** A tidy tree that spreads over the room that it is given, and is larger where it must be. */
export function layOut(root: Branch, given: Room, rootName: string, isWhole: boolean): TreeLayout {
  const top = hierarchy(root);
  const all = top.descendants();
  const { isTerse } = given;
  const args = new Map(all.map((node) => [node.data, argsOf(node.data.call, isTerse)]));
  const isWritten = ({ call, others }: Branch): boolean => !others && !call.brief && call.name !== "";
  const isLong =
    !isTerse &&
    all.some(({ data }) => isWritten(data) && `${data.call.name}(${args.get(data)})`.length > WIDEST_LINE);

  const labels = new Map(
    all.map(({ data }) => {
      const { call, others } = data;
      const [name, own] = [within(call.name, WIDEST_VALUE), args.get(data)];
      const lines = !isWritten(data)
        ? [others ? `+${grouped(others)}` : (call.brief ?? rootName)]
        : isTerse && own
          ? [own]
          : isLong && own
            ? [name, `(${own})`]
            : [`${name}(${own})`];
      // A generator has room for the longest of its first values.
      const [value] = (others ? [] : (call.turns?.slice(0, 50) ?? [call]))
        .flatMap(({ ending }) => (ending && endingLabel(ending)) || [])
        .sort((one, other) => other.length - one.length);
      return [data, { lines, value, width: Math.max(TARGET, ...[...lines, value ?? ""].map(widthOf)) }];
    }),
  );
  const labelOf = ({ data }: { data: Branch }): Label => labels.get(data) as Label;
  const points = tree<Branch>()
    .nodeSize([1, 1])
    .separation((one, other) => (labelOf(one).width + labelOf(other).width) / 2 + GAP)(top)
    .descendants();

  const edges = (spread: number): [number, number] => [
    Math.min(...points.map((point) => point.x * spread - labelOf(point).width / 2)) - GAP,
    Math.max(...points.map((point) => point.x * spread + labelOf(point).width / 2)) + GAP,
  ];
  const [tightLeft, tightRight] = edges(1);
  const pill = points.some((point) => labelOf(point).value) ? PILL : 0;
  const nodeHeight = isLong ? TWO_LINES : ONE_LINE;
  const own = Math.max(TARGET, pill + nodeHeight);
  // A folded tree changes at each step, and its letters must not.
  const fit = Math.min(
    given.width / (tightRight - tightLeft),
    given.height / ((top.height + 1) * (own + 2 * EDGE)),
  );
  const scale = isWhole ? Math.max(1, Math.min(LARGEST_SCALE, fit)) : 1;
  const room = { width: given.width / scale, height: given.height / scale };
  const spread = Math.max(1, Math.min(WIDEST_SPREAD, room.width / (tightRight - tightLeft)));
  const [left, right] = edges(spread);
  const width = Math.max(room.width, right - left);

  const level = Math.max(
    TARGET,
    pill + nodeHeight + EDGE,
    Math.min(pill + nodeHeight + LONGEST_EDGE, (room.height - own - GAP) / (top.height || 1)),
  );
  const height = Math.max(room.height, top.height * level + own + GAP);
  const margin = (height - top.height * level - pill - nodeHeight) / 2;

  const placed = new Map<HierarchyPointNode<Branch> | null, Placed>();
  // In the order of the calls, for a screen reader.
  points[0]?.eachBefore((point) => {
    const { data: branch } = point;
    placed.set(point, {
      ...labelOf(point),
      branch,
      parent: placed.get(point.parent),
      isFolded: !branch.others && branch.children.length === 0 && callsIn(branch.call).length > 0,
      x: point.x * spread - left + (width - right + left) / 2,
      y: margin + pill + point.depth * level,
    });
  });
  return { nodes: [...placed.values()], scale, width, height, nodeHeight, pill };
}
