import { BARE, type Card, type Copy } from "./card.ts";

export const copy = (x: number, y: number, turn: number, size: number): Copy => ({ x, y, turn, size });

export const TREE: Card = { ...BARE, depth: 6, copies: [copy(0, 100, 30, 70), copy(0, 100, -30, 70)] };
export const FERN: Card = {
  ...BARE,
  depth: 7,
  colour: 5,
  copies: [copy(0, 100, -10, 80), copy(0, 50, 60, 40), copy(0, 100, -60, 40)],
};
export const SPIRAL: Card = { ...BARE, depth: 24, colour: 4, copies: [copy(0, 100, -60, 90)] };
export const GASKET: Card = {
  ...BARE,
  shape: "triangle",
  colour: 3,
  copies: [copy(-29, 0, 0, 50), copy(29, 0, 0, 50), copy(0, 50, 0, 50)],
};
