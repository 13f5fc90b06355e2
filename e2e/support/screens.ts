/** The addresses that the layout, accessibility and random-input tests visit. */
export const BOARD_SCREENS = [
  "#/play?disks=10",
  "#/play?from=CCAB&to=AACB",
  "#/play?disks=6&rules=cyclic",
  "#/play?from=DCAB&to=AADB&rules=four-pegs",
  ...[3, 5, "explore"].map((lesson) => `#/learn?lesson=${lesson}`),
  ...[1, 27, 33, 43, 53, "open-block"].map((level) => `#/learn?level=${level}`),
  "#/watch?disks=64&step=12345678901234567890",
  "#/watch?disks=64&step=12345&rules=four-pegs",
];
export const OTHER_SCREENS = [
  "#/play?disks=0",
  "#/learn?",
  "#/learn?view=parents",
  ...["sweets", "which-card"].map((level) => `#/learn?level=${level}`),
  "#/class?",
  "#/class?mode=sheets",
  "#/class?mode=puzzle",
  "#/class?mode=task",
  "#/class?mode=marking",
  ...[5, 8].map((step) => `#/class?mode=lesson&step=${step}`),
  "#/code?",
  "#/code?mode=python",
  "#/code?mode=javascript&rules=cyclic",
  "#/code?task=kth-move&mode=javascript",
  "#/code?task=free",
  "#/code?mode=output",
];
