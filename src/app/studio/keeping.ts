import { type Card, parseCard, printCard } from "../../path/studio/card.ts";
import type { Part } from "../../path/trail.ts";
import { save } from "../storage.ts";
import { forThisVisit } from "../visit.ts";
import { type Drawings, studioSlot } from "./saves.ts";

/** The map opens at it, once. */
export const justPlanted = forThisVisit<string | undefined>("planted", undefined);

const withKept = (all: Drawings, text: string | undefined): Drawings =>
  text && parseCard(text)?.copies.length ? { ...all, kept: [...new Set([...all.kept, text])] } : all;

export function change(card: Card): void {
  save(studioSlot, (all) => ({ ...all, open: printCard(card) }));
}

/** Puts another card on the desk, and the one that lay there among the kept ones. */
export function switchCard(card: Card): void {
  save(studioSlot, (all) => ({ ...withKept(all, all.open), open: printCard(card) }));
}

export function plant(card: Card, part: Part): void {
  const text = printCard(card);
  save(studioSlot, (all) => ({
    ...all,
    kept: [...new Set([...all.kept, text])],
    planted: { ...all.planted, [text]: part },
  }));
  justPlanted.value = text;
}

export function uproot(text: string): void {
  save(studioSlot, (all) => ({
    ...all,
    planted: Object.fromEntries(Object.entries(all.planted).filter(([one]) => one !== text)),
  }));
}

export function throwAway(text: string): void {
  uproot(text);
  save(studioSlot, (all) => ({ ...all, kept: all.kept.filter((one) => one !== text) }));
}
