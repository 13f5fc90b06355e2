import { colourOf, colourReply } from "../colours.ts";
import { type Given, isList, numberOf, oneOf, pointOf, TurtleFault } from "../given.ts";
import { WHITE, type World } from "../world.ts";
import { does, gives, type Methods, setting } from "./method.ts";

/** A size may be given as a part of the monitor, so there has to be one. */
const MONITOR = [1920, 1080] as const;

function setBackground(world: World, ...args: Given[]): void {
  world.background = colourOf(args, world.colourMode);
  world.setPaper({ colour: world.background.hex || undefined });
}

function reset(world: World): void {
  for (const turtle of world.turtles.values()) if (turtle.isListed) turtle.reset();
}

/** The turtles go too. Only that of the module's functions, which is the first, comes back as a new one. */
function clear(world: World): void {
  for (const turtle of world.turtles.values()) if (turtle.isListed || turtle.hasShown) turtle.leave();
  world.turtles.delete(0);
  [world.background, world.colourMode] = [WHITE, 1];
  world.setPaper({ colour: undefined });
}

function setMode(world: World, mode: Given): void {
  world.mode = oneOf(["standard", "logo", "world"], mode);
  if (world.mode !== "world") world.setPaper({ scale: [1, 1] });
  reset(world);
}

function setCorners(world: World, ...corners: Given[]): void {
  const [left = 0, bottom = 0, right = 0, top = 0] = corners.map(numberOf);
  const [width = 0, height = 0] = world.kept.window;
  const scale = [(width - 20) / (right - left), (height - 20) / (top - bottom)] as const;
  if (!scale.every((one) => one !== 0 && Math.abs(one) < 1e30)) throw new TurtleFault("value", corners);
  if (world.mode !== "world") setMode(world, "world");
  world.setPaper({ scale });
}

function setUp({ kept }: World, width: Given, height: Given): void {
  kept.window = pointOf(width ?? 0.5, height ?? 0.75).map((size, at) =>
    Math.trunc(size <= 1 ? size * (MONITOR[at] as number) : size),
  );
}

export const SCREEN: Methods<World> = {
  bgcolor: setting("...", ({ background, colourMode }) => colourReply(background, colourMode), setBackground),
  colormode: setting(
    "cmode?",
    ({ colourMode }) => (colourMode === 1 ? { real: 1 } : colourMode),
    (world, mode) => {
      if (mode === 1 || mode === 255) world.colourMode = mode;
    },
  ),
  mode: setting("mode?", ({ mode }) => mode, setMode),
  setworldcoordinates: does("llx lly urx ury", setCorners),
  "clearscreen clear": does("", clear),
  "resetscreen reset": does("", reset),
  setup: does("width? height? startx? starty?", setUp),
  window_width: gives("", ({ kept }) => kept.window[0]),
  window_height: gives("", ({ kept }) => kept.window[1]),
  screensize: setting(
    "canvwidth? canvheight? bg?",
    ({ kept }) => ({ tuple: kept.canvas }),
    (world, width, height, colour) => {
      const { kept } = world;
      kept.canvas = pointOf(width ?? kept.canvas[0], height ?? kept.canvas[1]);
      if (colour) setBackground(world, colour);
    },
  ),
  tracer: setting(
    "n? delay?",
    ({ kept }) => kept.tracer,
    ({ kept }, every, delay) =>
      Object.assign(kept, {
        tracer: Math.trunc(Number(every ?? kept.tracer)) || 0,
        delay: Number(delay ?? kept.delay),
      }),
  ),
  delay: setting(
    "delay?",
    ({ kept }) => kept.delay,
    ({ kept }, delay) => Object.assign(kept, { delay: Math.trunc(numberOf(delay)) }),
  ),
  turtles: gives("", ({ turtles }) =>
    [...turtles.values()].filter(({ isListed }) => isListed).map(({ id }) => ({ turtle: id })),
  ),
  getshapes: gives("", ({ outlines }) => [...outlines.keys()].sort()),
  "register_shape addshape": does("name shape?", ({ outlines }, name, corners) => {
    // Without corners, it names a picture's file.
    if (!isList(corners)) throw new TurtleFault("window");
    outlines.set(
      String(name),
      corners.flatMap((corner) => pointOf(corner)),
    );
  }),
  bgpic: setting(
    "picname?",
    () => "nopic",
    (_, name) => {
      if (name !== "nopic") throw new TurtleFault("window");
    },
  ),
  "update done mainloop exitonclick bye": does("", () => {}),
  title: does("titlestring", () => {}),
  listen: does("xdummy? ydummy?", () => {}),
};
