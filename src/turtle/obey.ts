// The one turtle of every language. An engine only passes on a method's name and arguments.
import { NO_TURTLE } from "./effect.ts";
import { type Given, type Named, recordOf, TurtleFault } from "./given.ts";
import { MARKS } from "./methods/marks.ts";
import { does, type Method, type Methods } from "./methods/method.ts";
import { MOVING } from "./methods/moving.ts";
import { PEN_METHODS } from "./methods/pen.ts";
import { SCREEN } from "./methods/screen.ts";
import type { Turtle, World } from "./world.ts";

const needsWindow = does("...", () => {
  throw new TurtleFault("window");
});

/** The engine calls this as it makes a turtle. */
const MADE = does<Turtle>("shape? undobuffersize? visible? like?", (turtle, shape, room, isShown, like) => {
  const { turtle: other } = recordOf(like);
  if (other !== undefined) turtle.copyFrom(turtle.world.turtle(other));
  else turtle.set({ isShown: Boolean(isShown ?? true) });
  if (shape) PEN_METHODS.shape?.run(turtle, shape);
  turtle.setUndoRoom(typeof room === "number" ? room : turtle.undoRoom);
  turtle.show();
});

const byName = <Subject>(methods: Methods<Subject>): Map<string, Method<Subject>> =>
  new Map(
    Object.entries(methods).flatMap(([names, method]) =>
      names.split(" ").map((name) => [name, method] as const),
    ),
  );

const OF_TURTLE = byName<Turtle>({
  ...MOVING,
  ...PEN_METHODS,
  ...MARKS,
  "onclick onrelease ondrag": needsWindow,
});
const OF_SCREEN = byName<World>({
  ...SCREEN,
  "onkey onkeypress onkeyrelease onclick onscreenclick ontimer getcanvas save": needsWindow,
});

const repliesOf = (methods: Map<string, Pick<Method<never>, "replies">>): Record<string, string> =>
  Object.fromEntries([...methods].map(([name, { replies = "never" }]) => [name, replies]));

/** What an engine builds its turtle from: the names of the methods, and when each replies. */
export const TURTLE_METHODS: Record<"turtle" | "screen", Record<string, string>> = {
  turtle: repliesOf(OF_TURTLE),
  screen: repliesOf(OF_SCREEN),
};

/** With no turtle, it is for the screen. With `NO_TURTLE`, it was called on something that is neither. */
export type Command = readonly [
  turtle: number | undefined,
  method: string,
  args: readonly Given[],
  named?: Named,
];

const parsed = new Map<string, readonly string[]>();

/** Puts named arguments in their places, and checks that there are enough and not too many. */
function inOrder(params: string, args: readonly Given[], named: Named | undefined): readonly Given[] {
  const names = parsed.get(params) ?? params.split(" ").filter(Boolean);
  parsed.set(params, names);
  const all = named ? [...args] : (args as Given[]);
  for (const [name, value] of Object.entries(named ?? {})) {
    const at = names.findIndex((one) => one === name || one === `${name}?`);
    if (at < 0 && params !== "...") throw new TurtleFault("arguments");
    all[at < 0 ? all.length : at] = value;
  }
  const isMissing = names.some((name, at) => all[at] === undefined && !/[?.]$/.test(name));
  if (isMissing || (all.length > names.length && !params.endsWith("..."))) throw new TurtleFault("arguments");
  return all;
}

/** A method's parameters, as they are shown in a message. */
export const paramsOf = ([turtle, name]: Command): string =>
  ((turtle === undefined ? OF_SCREEN : OF_TURTLE).get(name) ?? MADE).params
    .replace(/(\w+)\?/g, "[$1]")
    .replace(/ /g, ", ");

/** Gives the reply, and leaves the effects in the world. */
export function obey(world: World, [turtle, name, args, named]: Command): unknown {
  if (turtle === NO_TURTLE) throw new TurtleFault("no-turtle");
  const method: Method<never> | undefined =
    turtle === undefined ? OF_SCREEN.get(name) : (OF_TURTLE.get(name) ?? MADE);
  const subject = turtle === undefined ? world : world.turtle(turtle);
  const reply = method?.run(subject as never, ...inOrder(method.params, args, named));
  return method?.replies && reply;
}
