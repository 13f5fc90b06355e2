export interface HanoiTowerAttributes {
  /** 1 to 10 to play or in steps (6 under `adjacent` and `cyclic`), 1 to 64 to watch. Default 3. */
  disks?: number | string;
  /** Default `"play"`. */
  mode?: "play" | "watch" | "steps";
  /** For `watch` and `steps`: it opens just after this move. Default 0. */
  step?: number | string;
  /** For `watch` and `steps`: it plays once it is in view, unless the reader prefers reduced motion. */
  autoplay?: boolean | "";
  /** A peg, or one letter per disk, smallest first. Default `"A"`. */
  from?: string;
  /** Default `"C"`, or with four pegs `"D"`. */
  to?: string;
  /** Default `"classic"`. */
  rules?: "classic" | "adjacent" | "cyclic" | "four-pegs";
  /** `"zh"` or `"en"`. By default, the language of the page around it. */
  lang?: string;
}

/** With four pegs, read it as `HanoiMoveDetail<"D">`. */
export interface HanoiMoveDetail<More extends "D" = never> {
  readonly disk: number;
  readonly from: "A" | "B" | "C" | More;
  readonly to: "A" | "B" | "C" | More;
  /** The moves made so far. Above 2^53 it is rounded. */
  readonly moves: number;
  /** The position after the move. */
  readonly position: string;
}

export interface HanoiSolvedDetail {
  readonly moves: number;
  readonly shortest: number;
}

export interface HanoiTowerEventMap {
  "hanoi-move": CustomEvent<HanoiMoveDetail>;
  "hanoi-solved": CustomEvent<HanoiSolvedDetail>;
}

declare global {
  interface HTMLElementTagNameMap {
    "hanoi-tower": HTMLElement;
  }
  interface GlobalEventHandlersEventMap extends HanoiTowerEventMap {}
}
