import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { HanoiTowerAttributes, HanoiTowerEventMap } from "./index.js";

type Listeners = {
  [Type in keyof HanoiTowerEventMap as `on${Type}`]?: (event: HanoiTowerEventMap[Type]) => void;
};

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "hanoi-tower": DetailedHTMLProps<HTMLAttributes<HTMLElement>, HTMLElement> &
        HanoiTowerAttributes &
        Listeners;
    }
  }
}
