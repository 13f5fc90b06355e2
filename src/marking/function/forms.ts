// Which of a program's functions is its answer, and how that is called. Only the syntax decides the first.
import { callsOf, type Definition, isMain, isWithin, reachOf, type Syntax } from "../../runner/syntax.ts";
import type { Form, FunctionSpec, Reading } from "./spec.ts";
import { typedForms } from "./typed-forms.ts";
import type { Value } from "./value.ts";

export interface Subject {
  readonly path: readonly string[];
  /** It has the task's name. */
  readonly isNamed: boolean;
  /** Another function has as good a claim, so a failure may only show that we chose wrongly. */
  readonly isTied?: boolean;
  /** The likeliest first. */
  readonly forms: readonly Form[];
  /** The one that the text of the program's own call shows. */
  readonly reading?: Reading;
}

type Slot = (args: readonly Value[]) => Value;

const AS_GIVEN: Form = { argsOf: (args) => args };
const lengthOf = ([items]: readonly Value[]): number => (items as string | null)?.length ?? 0;
const [ZERO, LENGTH, LAST]: [Slot, Slot, Slot] = [() => 0, lengthOf, (args) => lengthOf(args) - 1];
const bothWays = <T>(items: readonly T[]): T[][] =>
  items.length === 2 ? [[...items], [...items].reverse()] : [[...items]];

function readingIn(definition: Definition, syntax: Syntax): Reading | undefined {
  const given = callsOf(definition, syntax, false).flat();
  return given.some((arg) => arg?.lessOne)
    ? "last"
    : given.some((arg) => arg?.isLength)
      ? "length"
      : undefined;
}

/** The textbook's further parameters: two bounds or one, as the program's own call has them if it shows that. */
function boundsFor(count: number, definition: Definition, syntax: Syntax): Slot[][] {
  const reading = readingIn(definition, syntax);
  const ends = reading ? [reading === "last" ? LAST : LENGTH] : [LAST, LENGTH];
  if (count === 2) return [...ends.map((end) => [ZERO, end]), ...ends.map((end) => [end, ZERO])];
  return ends.length === 1 ? [ends] : [[LENGTH], [LAST], [ZERO]];
}

const EMPTY: Slot = () => [];
/** By the number of further parameters: a table, a running total, a list so far, places in a list, or what was seen. */
const GUESSES: readonly (readonly Slot[][])[] = [
  [[]],
  [[() => ({})], [() => 1], [ZERO], [EMPTY], [LENGTH], [LAST], [() => ({ $set: [] })]],
  [
    [ZERO, LAST],
    [ZERO, LENGTH],
    [ZERO, EMPTY],
  ],
];

/** Further parameters that gather the answer begin with nothing in them, perhaps beside a place in the input. */
function gatheringFor(count: number, { example, tests, mayChangeList }: FunctionSpec): Slot[][] {
  if (example.length > 1 || mayChangeList) return [];
  const isOfNumbers = tests.every(({ returns }) => typeof returns === "number");
  const start = isOfNumbers ? ZERO : typeof example[0] === "string" ? () => "" : EMPTY;
  // With a length or a last place, a number's 0 is the same call as with two bounds.
  const places = isOfNumbers ? [ZERO] : [ZERO, LAST, LENGTH];
  return count === 1 ? [[start]] : places.map((place) => [place, start]);
}

const statedForms = ({ params, required }: Definition, given: number): Form[] =>
  (params.length < given ? [] : (GUESSES[Math.max(0, required - given)] ?? [])).map((slots) => ({
    argsOf: (args) => [...args, ...slots.map((slot) => slot(args))],
    isGuess: slots.length > 0,
  }));

function usualForms(definition: Definition, syntax: Syntax, spec: FunctionSpec): Form[] {
  const { example, isCalledAsStated } = spec;
  if (isCalledAsStated) return statedForms(definition, example.length);
  const { params, required } = definition;
  const isOfNumbers = typeof example[0] === "number";
  const own = example.map(
    (_, at): Slot =>
      (args) =>
        args[at] as Value,
  );
  const orders = isOfNumbers ? [own] : bothWays(own);
  const formOf = (slots: readonly Slot[]): Form => ({ argsOf: (args) => slots.map((slot) => slot(args)) });
  const further = required - example.length;
  if (params.length < example.length || further > (isOfNumbers ? 1 : 2)) return [];
  if (further <= 0) return orders.map(formOf);
  if (isOfNumbers) return statedForms(definition, own.length).slice(0, 3);

  // The list and what is sought are passed on unchanged, and the bounds are not.
  const inner = callsOf(definition, syntax, true);
  const kept = params
    .slice(0, required)
    .flatMap((param, at) => (inner.every((args) => args[at]?.name === param) ? [at] : []));
  const layouts =
    kept.length === own.length
      ? [kept]
      : [
          [0, 1],
          [0, required - 1],
        ]
          .slice(0, own.length)
          .map((at) => at.slice(0, own.length));
  const bounds = boundsFor(further, definition, syntax);
  return layouts.flatMap((places) =>
    orders.flatMap((order) =>
      [...bounds, ...gatheringFor(further, spec)].map((slots): Form => {
        const [given, rest] = [[...order], [...slots]];
        const form = formOf(
          params.slice(0, required).map((_, at) => (places.includes(at) ? given : rest).shift() as Slot),
        );
        return {
          ...form,
          reading: slots.includes(LAST) ? "last" : slots.includes(LENGTH) ? "length" : "start",
        };
      }),
    ),
  );
}

const isAlike = ({ name }: Definition, spec: FunctionSpec): boolean =>
  [spec.name.slice(0, 4), ...(spec.otherNames ?? [])].some((part) => name.toLowerCase().includes(part));

/**
 * The function with the task's name, else the outermost ones that can take its tests: those that recurse first. For a
 * drawing the innermost come first, since a function around it may draw more, such as all three sides of a snowflake.
 */
export function subjectsOf(syntax: Syntax, spec: FunctionSpec, formsOf = usualForms): Subject[] {
  const { definitions, names } = syntax;
  const needsNoSetUp = ({ path = [] }: Definition): boolean =>
    !definitions.some(
      (one) => /^(?:__init__|constructor)$/.test(one.name) && one.path?.[0] === path[0] && one.required > 0,
    );
  // A later definition of a name replaces an earlier one.
  const callable = [...new Map(definitions.map((one) => [String(one.path), one])).values()]
    .filter((one) => one.path && needsNoSetUp(one) && !/^__|^constructor$/.test(one.name))
    .map((definition) => ({
      definition,
      forms: definition.shapes
        ? typedForms(definition, formsOf(definition, syntax, spec), spec, syntax)
        : formsOf(definition, syntax, spec),
      reach: reachOf(definition, syntax),
    }))
    .filter(({ forms }) => forms.length > 0);
  const subjectOf = ({ definition, forms }: (typeof callable)[number]): Subject => ({
    path: definition.path ?? [],
    isNamed: definition.name === spec.name,
    forms,
    reading: readingIn(definition, syntax),
  });

  const named = callable.find(({ definition }) => definition.name === spec.name);
  if (named) return [subjectOf(named)];
  const recursive = definitions.filter((one) => reachOf(one, syntax).has(one));
  const rankOf = ({ definition, reach }: (typeof callable)[number]): number =>
    (recursive.some((one) => reach.has(one)) ? 0 : callable.length) +
    (spec.draws
      ? Number(!reach.has(definition))
      : callable.filter((other) => other.definition !== definition && other.reach.has(definition)).length);
  // A function of C cannot simply return a text or a list.
  const isOfNumbers = spec.tests.every(({ returns }) => /number|boolean/.test(typeof returns));
  const answering = callable.filter(
    ({ definition: { returns, shapes } }) =>
      returns.length > 0 || spec.mayChangeList || spec.draws || spec.prints || (shapes && !isOfNumbers),
  );
  const topLevel = names.filter((use) => !definitions.some((one) => isWithin(use, one) && !isMain(one)));
  // Between equals, a likely name decides, and then whether the program itself calls it.
  const doubtOf = (definition: Definition): number =>
    2 * Number(!isAlike(definition, spec)) +
    Number(!topLevel.some(({ name, role }) => name === definition.name && role === "call"));
  const ranks = new Map(answering.map((one) => [one, rankOf(one) * 4 + doubtOf(one.definition)]));
  const others = [...ranks]
    .sort(([, one], [, other]) => one - other)
    .map(([one, rank]) => ({
      ...subjectOf(one),
      isTied: rank % 4 > 1 && [...ranks.values()].filter((other) => other === rank).length > 1,
    }));
  // The name may be given to a function that was made in another way, as in `fib = remembered(plain)`.
  const isSet = names.some(({ name, role }) => name === spec.name && role === "set");
  return [...(isSet ? [{ path: [spec.name], isNamed: false, forms: [AS_GIVEN] }] : []), ...others];
}
