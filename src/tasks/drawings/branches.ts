import type { Segment } from "../../turtle/effect.ts";
import { drawingTask, lineFrom } from "../drawing-task.ts";
import type { Task } from "../task.ts";

function tree(length: number, depth: number, x = 0, y = 0, heading = 90): Segment[] {
  if (depth === 0) return [];
  const trunk = lineFrom(x, y, heading, length);
  return [
    trunk,
    ...[30, -30].flatMap((turn) => tree(length * 0.7, depth - 1, trunk[2], trunk[3], heading + turn)),
  ];
}

const SOLUTIONS = {
  python: `def branches(length, depth):
    if depth == 0:  # BASE
        return
    turtle.forward(length)
    turtle.left(30)
    branches(length * 0.7, depth - 1)
    turtle.right(60)
    branches(length * 0.7, depth - 1)
    turtle.left(30)
    turtle.backward(length)`,
  javascript: `function branches(length, depth) {
  if (depth === 0) return; // BASE
  turtle.forward(length);
  turtle.left(30);
  branches(length * 0.7, depth - 1);
  turtle.right(60);
  branches(length * 0.7, depth - 1);
  turtle.left(30);
  turtle.backward(length);
}`,
};

const changed = (part: RegExp, to = ""): typeof SOLUTIONS => ({
  python: `import turtle\n${SOLUTIONS.python.replace(part, to)}`,
  javascript: `\n${SOLUTIONS.javascript.replace(part, to)}`,
});

export const branches: Task = drawingTask({
  name: "branches",
  otherNames: ["tree", "shu"],
  example: [100, 4],
  heading: 90,
  bringsTurtleBack: true,
  lengths: [100, 100, 100, 80, 120, 100],
  lines: tree,
  solutions: SOLUTIONS,
  wrongAnswers: [
    {
      about: "no way back",
      ...changed(/turtle.backward.*/),
      fails: "branches(100, 2)",
      mistake: "turtle-not-back",
    },
    {
      about: "going back without turning back",
      ...changed(/turtle.left\(30\);?\s*(?=turtle.back)/),
      fails: "branches(100, 1)",
      mistake: "turtle-not-back",
    },
    { about: "branches half as long", ...changed(/0\.7/g, "0.5"), fails: "branches(100, 2)" },
  ],
  text: {
    en: {
      title: "Draw a tree",
      statement:
        "Write branches(length, depth): a trunk, then two trees 0.7 as long, 30 degrees to each side. Depth 0 draws nothing. The turtle starts facing up.",
      hints: [
        "Each of the two branches is a whole tree, 0.7 as long and one less deep.",
        "When depth is 0, return without drawing.",
        "Go forward, turn left, draw a tree, turn right, draw a tree. Then turn back and go back, so that the turtle ends as it began.",
      ],
      idea: "A branch is a smaller tree, so the function that draws the tree can draw each branch too.",
    },
    zh: {
      title: "画一棵树",
      statement:
        "写出 branches(length, depth)：先画树干，再向左右各转 30 度，各画一棵 0.7 倍长的树。层数是 0 时什么也不画。海龟一开始朝上。",
      hints: [
        "左右两根树枝，各自都是一整棵树：长度是 0.7 倍，层数少 1。",
        "depth 是 0 时，什么也不画，直接返回。",
        "前进，左转，画一棵树，右转，再画一棵树。最后转回来、退回去，让海龟和开始时一样。",
      ],
      idea: "树枝就是小一点的树，所以画整棵树的函数，也能画每一根树枝。",
    },
  },
});
