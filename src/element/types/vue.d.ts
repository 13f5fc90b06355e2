import type { HTMLAttributes, PublicProps } from "vue";
import type { HanoiTowerAttributes, HanoiTowerEventMap } from "./index.js";

interface Listeners {
  onHanoiMove?: (event: HanoiTowerEventMap["hanoi-move"]) => void;
  onHanoiSolved?: (event: HanoiTowerEventMap["hanoi-solved"]) => void;
}

declare module "vue" {
  interface GlobalComponents {
    "hanoi-tower": new () => HTMLElement & {
      $props: HTMLAttributes & PublicProps & HanoiTowerAttributes & Listeners;
    };
  }
}
