// The script of a saved page. The build makes it a bundle of its own, with its styles inside.
import "../../ui/tokens.css";
import "../../ui/controls.css";
import "../../board/board.css";
import "../../ui/parts.css";
import "./page.css";
import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import type { Speed } from "../../game/speed.ts";
import { turtleEffects } from "../../marking/drawing/strokes.ts";
import { boardOf } from "../../marking/tower/board.ts";
import { RULE_SETS } from "../../puzzle/rule-sets.ts";
import { callsIn } from "../../trace/trace.ts";
import { Drawing } from "../../turtle/drawing.ts";
import { PreferencesContext } from "../../ui/preferences.ts";
import { REDUCED_MOTION } from "../../ui/useMedia.ts";
import { CallTree } from "../../views/debugger/CallTree.tsx";
import { Printed } from "../../views/debugger/Printed.tsx";
import { SourceLines } from "../../views/debugger/SourceLines.tsx";
import { DrawingPane } from "../../views/drawing/DrawingPane.tsx";
import { turtleWords } from "../../views/drawing/text.ts";
import { useReplay } from "../../views/viewer/useReplay.ts";
import { Viewer } from "../../views/viewer/Viewer.tsx";
import { unpackRun } from "./saved-run.ts";

const main = document.querySelector("main") as HTMLElement;
const {
  lang,
  title,
  lines,
  position,
  trace,
  traced,
  board,
  drawing: drawn,
} = unpackRun(main.dataset.run ?? "");
const moves = traced.annotations.effects?.slice(0, board?.moves).map(({ effect }) => effect);
const timeline = board && boardOf(board.start, moves);
const drawing = drawn && new Drawing(turtleEffects(traced.run));
const words = drawing && turtleWords(drawing.effects, lang);

function Page(): JSX.Element {
  const [speed, onSpeed] = useState<Speed>(drawing ? "whole" : 1);
  const replay = useReplay({
    trace,
    opensAt: trace.opensAt,
    position: BigInt(position),
    speed,
    onSpeed,
    words,
  });
  const { view } = replay;
  const { effects } = view.now;
  const picture = drawing ? (
    <DrawingPane drawing={drawing} guides={drawn.guides} view={view} />
  ) : (
    timeline && (
      <div class="arena">
        <Board
          position={timeline.positionAt(BigInt(Math.min(Number(effects), board.moves)))}
          rules={RULE_SETS.find(({ id }) => id === board.rules)}
          goal={board.goal}
        />
      </div>
    )
  );
  return (
    <>
      <h1>{title}</h1>
      <Viewer
        replay={replay}
        code={<SourceLines lines={lines} view={view} />}
        lines={lines}
        picture={picture}
        isPictureLarge={!!drawing}
        tree={callsIn(trace).length > 0 && <CallTree view={view} isUnderDrawing={!!drawing} />}
      />
      {traced.run.output && <Printed view={view} output={traced.run.output} />}
    </>
  );
}

document.title = title;
const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
if (isDark) document.documentElement.dataset.theme = "dark";
render(
  <PreferencesContext.Provider
    value={{ lang, reduceMotion: matchMedia(REDUCED_MOTION).matches, pageKeys: false, isDark }}
  >
    <Page />
  </PreferencesContext.Provider>,
  main,
);
