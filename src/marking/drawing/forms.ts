import { callsOf, type Definition, type Syntax } from "../../runner/syntax.ts";
import type { Form, FunctionSpec } from "../function/spec.ts";

const TURTLE = { $turtle: 0 };
const DEPTH_NAME = /^(?:n|d|depth|levels?|order|degree)$/i;

/** The arguments in their stated order, with the turtle before or after them where there is one parameter more. */
function statedForms({ params, required }: Definition, given: number): Form[] {
  if (params.length < given || required > given + 1) return [];
  if (required <= given) return [{ argsOf: (args) => args }];
  return [
    { argsOf: (args) => [TURTLE, ...args], isGuess: true },
    { argsOf: (args) => [...args, TURTLE], isGuess: true },
  ];
}

/**
 * Textbooks put the length and the depth in either order, and often hand the turtle in too. The function's calls of
 * itself show which is which: the depth goes down by one, and the turtle is passed on as it is.
 */
export function drawingForms(definition: Definition, syntax: Syntax, spec: FunctionSpec): Form[] {
  if (spec.isCalledAsStated) return statedForms(definition, spec.example.length);
  const { params, required } = definition;
  if (params.length < 2 || required > 3) return [];
  const inner = callsOf(definition, syntax, true);
  const places = params.slice(0, Math.max(2, required)).map((_, at) => at);
  const always = (isSo: (at: number, args: (typeof inner)[number]) => unknown): number[] =>
    places.filter((at) => inner.length > 0 && inner.every((args) => isSo(at, args)));
  const passedOn = always((at, args) => args[at]?.name === params[at]);
  const [depth] = always((at, args) => args[at]?.lessOne);

  const turtles = places.length < 3 ? [undefined] : passedOn.length === 1 ? passedOn : [0, 2];
  return turtles.flatMap((turtle) => {
    const [first, second] = places.filter((at) => at !== turtle);
    // A length taken for the depth runs into a limit, which is slow, so the likelier order comes first.
    const likely =
      DEPTH_NAME.test(params[first ?? 0] ?? "") && !DEPTH_NAME.test(params[second ?? 0] ?? "")
        ? [first, second]
        : [second, first];
    const depths = depth === first || depth === second ? [depth] : likely;
    return depths.map(
      (deep): Form => ({
        argsOf: ([length = 0, count = 0]) =>
          places.map((at) => (at === turtle ? TURTLE : at === deep ? count : length)),
        isGuess: turtle !== undefined,
      }),
    );
  });
}
