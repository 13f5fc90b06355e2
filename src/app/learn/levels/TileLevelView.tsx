import { Equal } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../../../board/Board.tsx";
import { type InstructedId, LEVELS, type Level, type TileLevel } from "../../../path/levels.ts";
import { starsForSlips, withFinish } from "../../../path/progress.ts";
import { nextTileStep, openingStep, solutionOf } from "../../../path/tile-help.ts";
import { arrives, type Program, threeTiles, tileCount } from "../../../path/tiles.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { usePreferences } from "../../../ui/preferences.ts";
import { Sentence } from "../../reading/Sentence.tsx";
import { load, save, useSaved } from "../../storage.ts";
import { AsPython } from "../../tiles/AsPython.tsx";
import { Block } from "../../tiles/Block.tsx";
import { TileFace } from "../../tiles/faces.tsx";
import { Kinds, Palette, RunButton } from "../../tiles/Palette.tsx";
import { tilesSlot } from "../../tiles/saves.ts";
import { TileVersions } from "../../tiles/TileVersions.tsx";
import { useTiles } from "../../tiles/useTiles.ts";
import { pathSlot, worthSlot } from "../saves.ts";
import { HelpButton, type LevelProps, LevelStage } from "./LevelStage.tsx";
import { instructions, levelText } from "./text.ts";
import { useHelp } from "./useHelp.ts";

/** The child's program of the level before. One who has jumped ahead, or left it too long, gets ours. */
function lastProgram({ number }: Level): Program {
  const before = LEVELS[number - 2];
  if (before?.kind !== "tiles") return { tiles: [] };
  const own = load(tilesSlot(before.id));
  return own && tileCount(own) <= before.cap ? own : solutionOf(before);
}

/** What a named tile stands for: the three tiles that the child has just used. */
function TileDefinition({ disks }: { readonly disks: number }): JSX.Element {
  const hop = { from: "A", to: disks % 2 ? "B" : "C" } as const;
  return (
    <div class="meaning" aria-hidden="true">
      <TileFace tile={{ cargo: disks, ...hop }} />
      <Icon of={Equal} />
      {threeTiles(disks - 1, hop).map((tile, slot) => (
        <TileFace key={slot} tile={tile} />
      ))}
    </div>
  );
}

export function TileLevelView({ level, onAgain }: LevelProps<TileLevel>): JSX.Element {
  const { lang } = usePreferences();
  const disks = Math.min(4, Math.max(...level.sizes));
  const [first] = useState(() => lastProgram(level));
  const tiles = useTiles(level.id, first, level, disks);
  const { program, run, said, playing } = tiles;
  const [failed, setFailed] = useState<readonly string[]>([]);
  const [helping, setHelping] = useState("");
  const { helped, takeHelp } = useHelp(level);

  const [worth] = useState(() => load(worthSlot(level.id)));
  const earned = Math.min(worth, starsForSlips(failed.length, helped));
  useEffect(() => {
    if (earned < worth) save(worthSlot(level.id), () => earned);
  }, [earned]);
  const stars = run && arrives(run) && !playing ? earned : undefined;
  const stage = useSaved(tilesSlot(level.id)) || playing ? "changed" : run ? "failed" : "fresh";
  const help =
    level.hand || helping === JSON.stringify(program)
      ? nextTileStep(program, level)
      : openingStep(program, level, stage);
  const named = level.cargoes[level.cargoes.length - 1];

  function start(): void {
    const made = tiles.start();
    if (made && arrives(made)) save(pathSlot, (progress) => withFinish(progress, level, earned));
    // Watching the last level's program fail is part of the level, and the same slip counts once.
    else if (made && load(tilesSlot(level.id))) setFailed([...new Set([...failed, JSON.stringify(program)])]);
  }

  function again(): void {
    tiles.reset();
    save(worthSlot(level.id), () => 3);
    onAgain();
  }

  return (
    <LevelStage
      level={level}
      onAgain={again}
      class="with-tiles"
      stars={stars}
      tool={<TileVersions owner={level.id} short />}
      status={<Block tiles={tiles} help={stars ? undefined : help} />}
      message={
        <Sentence
          text={
            stars && level.stop
              ? levelText[lang].anyTower
              : (said?.text ?? instructions[lang][level.id as InstructedId])
          }
          bad={said?.bad}
        />
      }
      controls={
        <div class="tile-controls">
          <Palette tiles={tiles} help={help} />
          <div class="row level-controls">
            <Kinds tiles={tiles} help={help} />
            <RunButton tiles={tiles} help={help} onPress={start} />
            <HelpButton
              short
              onPress={() => {
                if (!level.hand) takeHelp();
                setHelping(JSON.stringify(program));
              }}
            />
          </div>
        </div>
      }
    >
      {stars && level.stop === "chosen" ? (
        <AsPython program={program} disks={disks} />
      ) : (
        <>
          {typeof named === "number" && named > 1 && !stars && <TileDefinition disks={named} />}
          <Board {...tiles.board} />
        </>
      )}
    </LevelStage>
  );
}
