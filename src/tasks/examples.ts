import type { Example } from "./task.ts";

const tree: Example = {
  title: { en: "A tree", zh: "一棵树" },
  programs: {
    python: `from turtle import *

def tree(size):
    if size < 12:
        dot(9, "hot pink")
        return
    pensize(size / 10)
    forward(size)
    left(25)
    tree(size * 3 // 4)
    right(60)
    tree(size * 2 // 3)
    left(35)
    penup()
    backward(size)
    pendown()

color("saddle brown")
left(90)
tree(80)
`,
    javascript: `function tree(size) {
  if (size < 12) {
    turtle.dot(9, "hot pink");
    return;
  }
  turtle.pensize(size / 10);
  turtle.forward(size);
  turtle.left(25);
  tree(Math.floor(size * 3 / 4));
  turtle.right(60);
  tree(Math.floor(size * 2 / 3));
  turtle.left(35);
  turtle.penup();
  turtle.backward(size);
  turtle.pendown();
}

turtle.color("saddle brown");
turtle.left(90);
tree(80);
`,
  },
};

const snowflake: Example = {
  title: { en: "A snowflake", zh: "一片雪花" },
  programs: {
    python: `from turtle import *

def side(size, depth):
    if depth == 0:
        forward(size)
        return
    for turn in (60, -120, 60, 0):
        side(size / 3, depth - 1)
        left(turn)

color("royal blue")
pensize(2)
for _ in range(3):
    side(270, 3)
    right(120)
`,
    javascript: `function side(size, depth) {
  if (depth === 0) {
    turtle.forward(size);
    return;
  }
  for (const turn of [60, -120, 60, 0]) {
    side(size / 3, depth - 1);
    turtle.left(turn);
  }
}

turtle.color("royal blue");
turtle.pensize(2);
for (let i = 0; i < 3; i++) {
  side(270, 3);
  turtle.right(120);
}
`,
  },
};

export const EXAMPLES: readonly Example[] = [tree, snowflake];
