import "./levels.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Level } from "../../../path/levels.ts";
import { BoardLevelView } from "./BoardLevelView.tsx";
import { QuestionLevelView } from "./QuestionLevelView.tsx";
import { TileLevelView } from "./TileLevelView.tsx";
import { endHelp } from "./useHelp.ts";

/** Each go at a level starts afresh, with new questions where it has any. */
export function LevelView({ level }: { readonly level: Level }): JSX.Element {
  const [go, setGo] = useState(0);
  function again(): void {
    endHelp(level);
    setGo(go + 1);
  }
  if (level.kind === "board") return <BoardLevelView key={go} level={level} onAgain={again} />;
  if (level.kind === "tiles") return <TileLevelView key={go} level={level} onAgain={again} />;
  return <QuestionLevelView key={go} level={level} onAgain={again} />;
}
