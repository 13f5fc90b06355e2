import { expect, test } from "vitest";
import { Drawing } from "../../turtle/drawing.ts";
import { obey } from "../../turtle/obey.ts";
import { World } from "../../turtle/world.ts";
import { growthFrames } from "./drawing-picture.tsx";

test("a GIF begins with the program's background, and nothing on it", () => {
  const world = new World(9);
  obey(world, [undefined, "bgcolor", ["black"]]);
  obey(world, [0, "fd", [50]]);
  const [first] = growthFrames({ drawing: new Drawing(world.effects) }, undefined, "en");
  const [paper, , marks] = first.draw().content.props.children;
  expect([paper.props.fill, marks.props.marks]).toEqual(["#000000", []]);
});
