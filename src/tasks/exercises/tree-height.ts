import { functionTask } from "../function-task.ts";
import type { Task } from "../task.ts";

type Tree = null | { readonly $node: readonly [value: number, left: Tree, right: Tree] };

const node = (value: number, left: Tree = null, right: Tree = null): Tree => ({
  $node: [value, left, right],
});
const sizeOf = (tree: Tree): number => (tree ? 1 + sizeOf(tree.$node[1]) + sizeOf(tree.$node[2]) : 0);

const FULL = node(4, node(2, node(1), node(3)), node(6, node(5), node(7)));

export const treeHeight: Task = functionTask<[Tree]>({
  id: "tree-height",
  name: "height",
  otherNames: ["depth"],
  params: ["node"],
  example: [node(5, node(2, node(1), node(3, null, node(4))), node(6))],
  size: sizeOf,
  isCalledAsStated: true,
  tests: [
    { about: "an empty tree", args: [null], returns: 0 },
    { about: "one node, whose value is 0", args: [node(0)], returns: 1 },
    { about: "only a left child", args: [node(8, node(5))], returns: 2 },
    { about: "only a right child", args: [node(8, null, node(9))], returns: 2 },
    { about: "two children are one level", args: [node(8, node(5), node(9))], returns: 2 },
    { about: "a zigzag", args: [node(9, node(1, null, node(8, node(7))))], returns: 4 },
    { about: "a full tree", args: [FULL], returns: 3 },
    {
      about: "the deeper side has fewer nodes",
      args: [node(8, FULL, node(9, null, node(12, node(10, null, node(11)))))],
      returns: 5,
    },
    {
      about: "deep on the inside",
      args: [node(20, node(0, null, node(9, FULL)), node(30, node(25), node(35)))],
      returns: 6,
    },
  ],
  solutions: {
    python: `def height(node):
    if node is None:  # BASE
        return 0
    return 1 + max(height(node.left), height(node.right))`,
    javascript: `function height(node) {
  if (node === null) return 0; // BASE
  return 1 + Math.max(height(node.left), height(node.right));
}`,
    c: `int height(struct Node *node) {
    if (node == NULL) return 0; // BASE
    int left = height(node->left), right = height(node->right);
    return 1 + (left > right ? left : right);
}`,
    cpp: `int height(Node *node) {
    if (node == NULL) return 0; // BASE
    return 1 + max(height(node->left), height(node->right));
}`,
  },
  wrongAnswers: [
    {
      about: "it counts the nodes",
      python: "def height(node): return 1 + height(node.left) + height(node.right) if node else 0",
      javascript: "const height = (node) => (node ? 1 + height(node.left) + height(node.right) : 0);",
      fails: {
        python: "height(Node(8, Node(5), Node(9)))",
        javascript: "height(new Node(8, new Node(5), new Node(9)))",
      },
    },
    {
      about: "it counts edges",
      python: `def height(node):
    if node is None: return -1
    return 1 + max(height(node.left), height(node.right))`,
      javascript: `function height(node) {
  if (node === null) return -1;
  return 1 + Math.max(height(node.left), height(node.right)) }`,
      fails: { python: "height(None)", javascript: "height(null)" },
      mistake: "wrong-base",
      line: 2,
    },
  ],
  text: {
    en: {
      title: "Height of a tree",
      statement:
        "Write height(node): the number of nodes on the longest way down from the root, by recursion. A node has value, left and right. An empty tree is None, null or NULL, and has height 0.",
      hints: [
        "The left and the right side of a node are trees too. Trust height to measure each.",
        "The base case is the empty tree, which has no left and no right.",
        "Take the greater of the two heights, and add 1 for the node itself.",
      ],
      idea: "A tree is made of smaller trees, so the calls have the very shape of the data.",
    },
    zh: {
      title: "树的高度",
      statement:
        "用递归写出 height(node)：从根往下最长的一条路上有几个结点？结点有 value、left 和 right。空树是 None、null 或 NULL，高度是 0。",
      hints: [
        "一个结点的左边和右边也都是树。放心地让 height 去量它们。",
        "递归出口是空树，它没有 left，也没有 right。",
        "取两边高度中较大的那个，再加上结点自己这一层。",
      ],
      idea: "树是由更小的树组成的，所以调用的形状和数据的形状一模一样。",
    },
  },
});
