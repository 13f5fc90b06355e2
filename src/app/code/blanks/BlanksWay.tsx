import "../../../views/replay/playback.css";
import "./blanks.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../../../board/Board.tsx";
import { paramErrorText } from "../../../i18n/params.ts";
import { puzzleText } from "../../../i18n/puzzle.ts";
import { arrives, fitted, type TileTask } from "../../../path/tiles.ts";
import type { ParamError } from "../../../puzzle/params.ts";
import { sizesUnder } from "../../../tasks/tower/sizes.ts";
import { useText } from "../../../ui/preferences.ts";
import { SizePicker } from "../../../ui/SizePicker.tsx";
import { Throttled } from "../../../ui/Throttled.tsx";
import { useListener } from "../../../ui/useListener.ts";
import { StepControls } from "../../../views/replay/StepControls.tsx";
import { stepperOf } from "../../../views/replay/stepper.ts";
import { hrefTo } from "../../links/address.ts";
import { blanksSlot, choicesToTiles } from "../../migrations/blanks-to-tiles.ts";
import { Sentence } from "../../reading/Sentence.tsx";
import { save, useSaved, withStore } from "../../storage.ts";
import { AsPython } from "../../tiles/AsPython.tsx";
import { Block } from "../../tiles/Block.tsx";
import { BlockCards } from "../../tiles/BlockCards.tsx";
import { Kinds, Palette, RunButton } from "../../tiles/Palette.tsx";
import { tilesSlot } from "../../tiles/saves.ts";
import { TileVersions } from "../../tiles/TileVersions.tsx";
import { tileText } from "../../tiles/text.ts";
import { useTiles } from "../../tiles/useTiles.ts";
import { keepPlace } from "../place.ts";

/** Small towers come first, so a wrong program fails where it can be followed. */
const TASK: TileTask = { sizes: [1, 2, 3, 4, 5], to: "C", cap: 3, cargoes: [1, "smaller"], stop: "chosen" };

export function BlanksWay({ size }: { readonly size: number }): JSX.Element {
  const text = useText(tileText);
  const { illegal } = useText(puzzleText);
  const explain = useText(paramErrorText);
  const [disks, setDisks] = useState(size);
  const [error, setError] = useState<ParamError | undefined>(undefined);
  useEffect(() => setDisks(size), [size]);
  useLayoutEffect(() => withStore(choicesToTiles), [useSaved(blanksSlot)]);
  const program = fitted(useSaved(tilesSlot("blanks")) ?? { tiles: [] }, TASK);
  const subject = JSON.stringify([program, disks]);
  const [ran, setRan] = useState("");
  const tiles = useTiles({
    task: TASK,
    program,
    disks,
    hasRun: ran === subject,
    onChange(changed) {
      setRan("");
      save(tilesSlot("blanks"), () => changed);
    },
    onRun: () => setRan(subject),
  });
  const { run, said, block, player } = tiles;

  function start(): void {
    setError(undefined);
    tiles.start();
  }
  useListener(window, "keydown", ({ key, ctrlKey, metaKey }: KeyboardEvent) => {
    if (key === "Enter" && (ctrlKey || metaKey)) start();
  });

  const refusal = tiles.blame && run?.illegal && illegal(run.illegal.error);

  function choose(chosen: number): void {
    setDisks(chosen);
    setError(undefined);
    keepPlace({ disks: String(chosen) });
  }

  return (
    <>
      <div class="outcome blanks-run" data-verdict={run?.verdict}>
        <div class="arena">
          {run && block && (
            <Throttled racing={player.racing}>
              <BlockCards
                trace={block.trace}
                step={player.cursor + 1n}
                disks={run.disks + 1}
                isFaulty={tiles.blame !== undefined && run.verdict !== "incomplete"}
              />
            </Throttled>
          )}
          <Board {...tiles.board} />
        </div>
        {run && <StepControls stepper={stepperOf(player)} />}
        <Sentence
          text={error ? explain(error) : [said?.text ?? text.task, refusal].join(" ").trim()}
          bad={error !== undefined || said?.bad}
        />
      </div>
      <div class="write blanks">
        <Block tiles={tiles} />
        <Palette tiles={tiles} />
        <div class="row">
          <Kinds tiles={tiles} />
          <RunButton tiles={tiles} onPress={start} />
        </div>
        <div class="row wrap spread">
          <SizePicker disks={disks} range={sizesUnder()} onChoose={choose} onError={setError} />
          <a class="button" href={hrefTo("learn", { level: "one-tile" })}>
            {text.learn}
          </a>
        </div>
        <TileVersions owner="blanks" />
        {run && arrives(run) && <AsPython program={tiles.program} disks={disks} />}
      </div>
    </>
  );
}
