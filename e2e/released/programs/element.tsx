// A user's page that leans on the element's released types. It is compiled, and never run.
import "hanoi-lab/element/react";
import "hanoi-lab/element/vue";
import type {
  HanoiMoveDetail,
  HanoiSolvedDetail,
  HanoiTowerAttributes,
  HanoiTowerEventMap,
} from "hanoi-lab/element";
import type { GlobalComponents } from "vue";

export const attributes: HanoiTowerAttributes[] = [
  {},
  { disks: 3, mode: "play", from: "A", to: "CCC", lang: "zh" },
  { disks: "64", mode: "watch" },
];

type Letter = "A" | "B" | "C";
const moved = (event: HanoiTowerEventMap["hanoi-move"]): HanoiMoveDetail =>
  event.detail satisfies { disk: number; from: Letter; to: Letter; moves: number; position: string };
const solved = (event: HanoiTowerEventMap["hanoi-solved"]): HanoiSolvedDetail =>
  event.detail satisfies { moves: number; shortest: number };

document.createElement("hanoi-tower").addEventListener("hanoi-move", moved);
window.addEventListener("hanoi-solved", solved);

export const inReact = <hanoi-tower disks={3} mode="watch" onhanoi-move={moved} onhanoi-solved={solved} />;
export const inVue: InstanceType<GlobalComponents["hanoi-tower"]>["$props"] = {
  disks: 3,
  onHanoiMove: moved,
  onHanoiSolved: solved,
};
