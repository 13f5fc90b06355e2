import type { Segment } from "../../turtle/effect.ts";
import { drawingTask, lineFrom } from "../drawing-task.ts";
import type { Task } from "../task.ts";

function side(length: number, depth: number, x = 0, y = 0, heading = 0): Segment[] {
  if (depth === 0) return [lineFrom(x, y, heading, length)];
  let [atX, atY] = [x, y];
  return [0, 60, -60, 0].flatMap((turn) => {
    const part = side(length / 3, depth - 1, atX, atY, heading + turn);
    [, , atX, atY] = lineFrom(atX, atY, heading + turn, length / 3);
    return part;
  });
}

const SOLUTIONS = {
  python: `def koch(length, depth):
    if depth == 0:  # BASE
        turtle.forward(length)
        return
    for turn in (60, -120, 60, 0):
        koch(length / 3, depth - 1)
        turtle.left(turn)`,
  javascript: `function koch(length, depth) {
  if (depth === 0) { // BASE
    turtle.forward(length);
    return;
  }
  for (const turn of [60, -120, 60, 0]) {
    koch(length / 3, depth - 1);
    turtle.left(turn);
  }
}`,
};

const changed = (part: string, to: string): typeof SOLUTIONS => ({
  python: `import turtle\n${SOLUTIONS.python.replace(part, to)}`,
  javascript: `\n${SOLUTIONS.javascript.replace(part, to)}`,
});

export const koch: Task = drawingTask({
  name: "koch",
  otherNames: ["side", "curve", "edge"],
  example: [300, 3],
  heading: 0,
  // Each divides by 3 as often as it must, so that a whole-number division passes too.
  lengths: [300, 300, 270, 324, 243],
  lines: side,
  solutions: SOLUTIONS,
  wrongAnswers: [
    { about: "the bump on the right", ...changed("left", "right"), fails: "koch(300, 1)" },
    {
      about: "a base case that goes on",
      ...changed("return", "0"),
      fails: "koch(300, 0)",
      mistake: "misses-base",
    },
  ],
  text: {
    en: {
      title: "Draw a snowflake's side",
      statement:
        "Write koch(length, depth): four sides a third as long, of which the middle two make a bump on the left. Depth 0 is a straight line. The turtle starts facing right.",
      hints: [
        "The curve is four smaller curves, each a third as long and one less deep.",
        "When depth is 0, go forward by length, and return.",
        "Draw the four with turns between them: left 60, right 120, left 60.",
      ],
      idea: "Each level puts four smaller copies in the place of one line. Three such sides make a snowflake.",
    },
    zh: {
      title: "画雪花的一条边",
      statement:
        "写出 koch(length, depth)：由 4 条三分之一长的边组成，中间两条向左凸起。层数是 0 时是一条直线。海龟一开始朝右。",
      hints: [
        "这条曲线由 4 条小曲线组成，每条的长度是三分之一，层数少 1。",
        "depth 是 0 时，前进 length，然后返回。",
        "画这 4 条，中间依次左转 60 度、右转 120 度、左转 60 度。",
      ],
      idea: "每多一层，一条线就换成 4 条更小的。三条这样的边，就围成一片雪花。",
    },
  },
});
