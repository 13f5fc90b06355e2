import type { JSX } from "preact";
import { puzzleParams } from "../../puzzle/params.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/preferences.ts";
import { go } from "../links/address.ts";
import { playText } from "./text.ts";

export function ReviewButton({ puzzle }: { readonly puzzle: Puzzle }): JSX.Element {
  return (
    <Button onPress={() => go("play", { ...puzzleParams(puzzle), view: "review" })}>
      {useText(playText).review}
    </Button>
  );
}
