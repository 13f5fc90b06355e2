// Rule 1: a list is a repeated shape whose slots vary as pegs do.
import { groupBy } from "../puzzle/groups.ts";
import { BY_LINK, BY_ORDER, type Candidate, isPlainMove, UNSURE } from "./candidates.ts";
import { share } from "./columns.ts";
import { type Clause, hasRole, hasWord, isAboutMany } from "./shapes.ts";
import { DISKS } from "./words.ts";

/** Candidates that share a core, or a list's two wordings. */
export interface Group {
  readonly members: readonly Candidate[];
  readonly example: Clause;
  /** Its members' surest direction; `UNSURE` if they may as well be a program's report of its calls. */
  readonly rank: number;
}

export interface Repeats {
  /** The best comes first. */
  readonly lists: readonly Group[];
  /** The groups that stand between a list's moves, and are plainly not the list. */
  readonly commentary: readonly Group[];
  /** The one list is too short to repeat its shape. */
  readonly isShort: boolean;
}

function groupOf(members: readonly Candidate[]): Group {
  const example = (members[0] as Candidate).clause;
  const isAboutCalls =
    hasRole(example, "spare") ||
    members.every(({ clause }) => clause.text.endsWith(":") || hasWord(clause, DISKS));
  const surest = members.reduce((most, { direction }) => Math.max(most, direction), UNSURE);
  return { members, example, rank: isAboutCalls ? UNSURE : surest };
}

const pegsOf = ({ move }: Candidate): string => `${move.from}${move.to}`;

/** The less a group's words say, the more its values must. */
function variesAsPegs({ members, example, rank }: Group): boolean {
  const pairs = new Set(members.filter((one) => one.changesPeg).map(pegsOf)).size;
  if (members.length < 3) return false;
  if (rank === BY_LINK)
    return (
      (pairs > 1 || example.unknownWords.length === 0 || hasRole(example, "disk")) &&
      share(members, (one) => one.pegsExist) >= 0.5
    );
  return pairs > (rank === BY_ORDER ? 1 : 2) && share(members, (one) => one.changesPeg) >= 0.75;
}

/** One or two moves repeat nothing, so they count only in a form that needs no guessing. */
function isShortList({ members, rank }: Group): boolean {
  if (members.every(isPlainMove)) return true;
  if (members.length !== 2) return false;
  if (rank === BY_LINK) return members.every((one) => one.pegsExist);
  // Every solution begins with two moves that leave one peg for the two others.
  const [first, second] = members.map(({ move }) => move);
  return (
    rank === BY_ORDER &&
    members.every((one) => one.changesPeg) &&
    first?.from === second?.from &&
    first?.to !== second?.to
  );
}

export function repeatsAmong(all: readonly Candidate[]): Repeats {
  const places = new Map(all.map((one, index) => [one, index]));
  const placeOf = (one: Candidate | undefined): number => places.get(one as Candidate) as number;
  const startsBeforeEnd = (one: Group, { members }: Group): boolean =>
    placeOf(one.members[0]) < placeOf(members[members.length - 1]);
  const overlap = (one: Group, other: Group): boolean =>
    startsBeforeEnd(one, other) && startsBeforeEnd(other, one);
  const neighbourIn = (list: Group, one: Candidate, side: number): Candidate | undefined =>
    all[placeOf(one) + side]?.clause.core === list.example.core ? all[placeOf(one) + side] : undefined;

  /** Whether each of a group's lines only says again the move next to it. */
  const echoes = ({ members }: Group, list: Group): boolean =>
    [-1, 1].some((side) =>
      members.every((one) => {
        const neighbour = neighbourIn(list, one, side);
        return neighbour && pegsOf(neighbour) === pegsOf(one);
      }),
    );

  /** A base case often has a print statement of its own. The smallest disk makes every other move, so the two take turns. */
  function takesTurns(group: Group, baseCase: Group): boolean {
    const { members, example, rank } = group;
    const namesPegsAlike = example.pegNames.length > 0 === baseCase.example.pegNames.length > 0;
    if (rank < baseCase.rank || !namesPegsAlike || !overlap(group, baseCase) || isAboutMany(example))
      return false;
    const smallest = (baseCase.members[0] as Candidate).move.disk;
    if (baseCase.members.some(({ move }) => move.disk !== smallest)) return false;
    if (smallest >= 0 && members.every(({ move }) => move.disk >= 0 && move.disk !== smallest)) return true;
    return (
      members.every((one) => neighbourIn(baseCase, one, -1) && neighbourIn(baseCase, one, 1)) &&
      members.length * 2 >= baseCase.members.length &&
      !echoes(group, baseCase)
    );
  }

  const isCommentaryOn = (group: Group, list: Group): boolean =>
    list.rank > group.rank ||
    echoes(group, list) ||
    (hasRole(list.example, "disk") && !hasRole(group.example, "disk"));

  const groups = [...groupBy(all, ({ clause }) => clause.core).values()]
    .map(groupOf)
    .sort((one, other) => other.rank - one.rank || other.members.length - one.members.length);
  const [lists, commentary, taken]: [Group[], Group[], Group[]] = [[], [], []];
  for (const group of groups) {
    if (taken.includes(group) || (group.rank === UNSURE && taken.some(({ rank }) => rank > UNSURE))) continue;
    const parts = [
      group,
      ...groups
        .filter((other) => other !== group && !taken.includes(other) && takesTurns(other, group))
        .slice(0, 1),
    ];
    const list = groupOf(
      parts.flatMap(({ members }) => members).sort((one, other) => placeOf(one) - placeOf(other)),
    );
    if (!variesAsPegs(list)) continue;
    const rivals = taken.filter((rival) => overlap(rival, group));
    if (rivals.some((rival) => isCommentaryOn(group, rival))) commentary.push(group);
    if (rivals.length > 0) continue;
    taken.push(...parts);
    lists.push(list);
  }
  const short = lists.length === 0 ? groups.find(isShortList) : undefined;
  return { lists: short ? [short] : lists, commentary, isShort: short !== undefined };
}
