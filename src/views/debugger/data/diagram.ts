// A drawing of some data, as plain shapes. Lengths are in pixels at the usual size of text.
import { lettersWide } from "../../../trace/names.ts";

export type Shape = "list" | "grid" | "dict" | "set" | "chain" | "tree" | "object";

/** `waiting` and `running` are the places of the calls on the stack, and `left` those of calls that have ended. */
export type Tone = "plain" | "solid" | "left" | "outside" | "waiting" | "running";

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly text: string;
  readonly tone: Tone;
  readonly isChanged: boolean;
  readonly isRound?: boolean;
  /** The number on the stack of the call that stands here. */
  readonly badge?: number;
  /** The object that it is part of, and its cell there. */
  readonly source: readonly [id: number, cell?: number];
}

export interface Label {
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly isStrong?: boolean;
  readonly anchor?: "start" | "end";
}

export interface Arrow {
  readonly from: readonly [number, number];
  readonly to: readonly [number, number];
  /** How far its middle lies above the straight way. */
  readonly bend: number;
  readonly isChanged: boolean;
}

export interface Parts {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly Box[];
  readonly labels: readonly Label[];
  readonly arrows?: readonly Arrow[];
  /** A grid whose rows are strings, and whose cells are their letters. */
  readonly isOfStrings?: boolean;
  /** Set where only some of its items are drawn. */
  readonly part?: { readonly shown: number; readonly of: number };
}

export interface Diagram extends Parts {
  readonly key: string;
  readonly shape: Shape;
  /** The variables that hold it. */
  readonly names: readonly string[];
}

export interface Room {
  readonly width: number;
  readonly height: number;
}

export const [CELL, SMALLEST_CELL, LABEL] = [44, 28, 16];
const LETTER = 8.5;

export const widthOf = (text: string): number => Math.ceil(lettersWide(text) * LETTER) + 10;

export const unquoted = (text: string): string => /^(['"])(.*)\1$/.exec(text)?.[2] ?? text;

/** The first of `most` places that lie around one, among `count`. */
export const windowAround = (place: number, count: number, most: number): number =>
  Math.max(0, Math.min(place - (most >> 1), count - most));
