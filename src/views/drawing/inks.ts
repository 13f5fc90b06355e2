import type { Drawing, Mark } from "../../turtle/drawing.ts";

/** The colour that a part of a mark is shown in. */
export type Ink = (colour: string, mark: Mark) => string;

/** Each stands out on white and on the dark theme's card. */
export const DEPTH_COLOURS: readonly string[] = [
  "#c2570c",
  "#0d9488",
  "#9559e8",
  "#4d8f0f",
  "#e0348b",
  "#2b7de9",
  "#a37d00",
];

export const colourOfDepth = (depth: number): string =>
  depth === 0 ? "#8a8178" : (DEPTH_COLOURS[(depth - 1) % DEPTH_COLOURS.length] as string);

/** Lines alone can be drawn on dark paper. Fills and a chosen background only look right in their own colours. */
export const suitsDarkPaper = ({ marks, effects }: Drawing): boolean =>
  !effects.some(({ paper, look }) => paper?.colour || look.body) &&
  marks.every(({ shape }) => shape.kind !== "polygon");

const [DARK_PAPER, LEAST_BRIGHTNESS] = ["#2a2622", 150];
const lifted = new Map<string, string>();

/** Black becomes light, and other dark colours lighter. White, which only ever rubs out, becomes the paper. */
function onDarkPaper(colour: string): string {
  if (colour === "#ffffff") return DARK_PAPER;
  const known = lifted.get(colour);
  if (known) return known;
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  const brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
  const least = Math.max(red, green, blue) < 50 ? 235 : LEAST_BRIGHTNESS;
  const white = Math.max(0, (least - brightness) / (256 - brightness));
  const made = `rgb(${[red, green, blue].map((part) => Math.round(part + (255 - part) * white))})`;
  if (lifted.size < 5000) lifted.set(colour, made);
  return made;
}

/** With `depths`, which has one for each effect, the depth chooses the colour. */
export const inkOf =
  (depths: ArrayLike<number> | undefined, isDark: boolean): Ink =>
  (colour, { made }) =>
    depths ? colourOfDepth(depths[made] ?? 0) : isDark ? onDarkPaper(colour) : colour;
