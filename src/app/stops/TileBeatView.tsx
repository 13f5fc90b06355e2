import { Equal, Pencil } from "lucide";
import type { JSX } from "preact";
import { Board } from "../../board/Board.tsx";
import { pegX } from "../../board/geometry.ts";
import type { Art } from "../../board/Scene.tsx";
import { hasRun, programOf } from "../../path/go.ts";
import type { Beat, TileBeat } from "../../path/stops.ts";
import { nextTileStep, openingStep } from "../../path/tile-help.ts";
import { threeTiles } from "../../path/tiles.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { usePreferences } from "../../ui/preferences.ts";
import { Elephant } from "../../views/figures/Fridge.tsx";
import { Pointing } from "../../views/pictures/Pointing.tsx";
import { Words } from "../reading/Words.tsx";
import { PythonButton } from "../tiles/AsPython.tsx";
import { Block } from "../tiles/Block.tsx";
import { BlockCards } from "../tiles/BlockCards.tsx";
import { TileFace } from "../tiles/faces.tsx";
import { Kinds, Palette, RunButton } from "../tiles/Palette.tsx";
import { type Tiles, useTiles } from "../tiles/useTiles.ts";
import { HelpButton } from "./HelpButton.tsx";
import { answeredBy, useHost, useMoment } from "./host.ts";
import { StopSteps } from "./StopSteps.tsx";
import { closings, instructions, stopText } from "./text.ts";

/** A block that works is shown with a tower whose cards all fit. */
const SHOWN_DISKS = 3;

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

/** The elephant goes wherever the tiles send it, right or wrong. */
function worker({ run, moves, blame }: Tiles): Art {
  const peg =
    (blame && run?.illegal?.hop.from) || (run && moves > 0n ? run.timeline.moveAt(moves - 1n).to : "A");
  return {
    behind(geometry) {
      const scale = Math.min(geometry.column / 110, geometry.cruise / 58);
      return (
        <g
          class="worker"
          style={{
            transform: `translate(${pegX(geometry, peg)}px, ${Math.max(54 * scale, geometry.cruise - geometry.diskHeight)}px) scale(${scale})`,
          }}
        >
          <Elephant x={-6} y={0} scale={1} />
          {blame && (
            <text x={34} y={-36}>
              ?
            </text>
          )}
        </g>
      );
    },
  };
}

export function TileBeatView({ beat }: { readonly beat: Beat & TileBeat }): JSX.Element {
  const { lang } = usePreferences();
  const text = stopText[lang];
  const { stop, go, phase, send, Frame } = useHost();
  const program = programOf(beat, go);
  const disks = beat.stop ? SHOWN_DISKS : Math.max(...beat.sizes);
  const tiles = useTiles({
    task: beat,
    program,
    disks,
    hasRun: hasRun(go),
    onChange: (changed) => send({ type: "tiles", program: changed }),
    onRun: () => send({ type: "run" }),
    onRefused: () => send({ type: "refused" }),
  });
  const { run, block, player, said, hasEnded } = tiles;
  const [moment, setMoment] = useMoment<{ isHelped?: boolean; isTouched?: boolean; isEditing?: boolean }>();
  const isWon = phase === "won" && hasEnded;
  const isStepping = block !== undefined && !moment?.isEditing;

  const stage = go.program || (run && !hasEnded) ? "changed" : run ? "failed" : "fresh";
  const opening = openingStep(program, beat, stage);
  const isGuided = moment?.isHelped || (beat.hand && opening !== "run");
  const named = beat.cargoes[beat.cargoes.length - 1];
  // In the first tile stops, the hand shows that a red tile can be taken out.
  const mending = named === 1 && tiles.blame?.slot !== undefined ? { remove: tiles.blame.slot } : undefined;
  const help =
    isWon || (run && !hasEnded) ? undefined : isGuided ? nextTileStep(program, beat) : (mending ?? opening);
  const sentence = isWon && closings[lang][stop.id];

  return (
    <Frame
      class="with-tiles"
      turn={Number(isStepping)}
      status={<Block tiles={tiles} help={help} />}
      sentence={
        sentence || (moment?.isTouched ? text.useTiles : (said?.text ?? instructions[lang][stop.id] ?? ""))
      }
      isBad={said?.bad && !moment?.isTouched}
      isShowing={!hasEnded}
      steps={
        isStepping && (
          <div class="row stop-controls">
            <StopSteps player={player} />
            {isWon && beat.stop === "chosen" && <PythonButton program={program} disks={disks} />}
          </div>
        )
      }
      controls={
        isStepping ? (
          <div class="row stop-controls">
            <Pointing
              when={hasEnded && (help === undefined || typeof help !== "object" || !("remove" in help))}
            >
              <Button
                primary={hasEnded}
                class="answer"
                icon={Pencil}
                disabled={phase === "won"}
                onPress={() => setMoment({ isEditing: true })}
              >
                <Words>{text.change}</Words>
              </Button>
            </Pointing>
          </div>
        ) : (
          <div class="tile-controls">
            <Palette tiles={tiles} help={help} isNudged={moment?.isTouched} />
            <div class="row stop-controls">
              <Kinds tiles={tiles} help={help} />
              <RunButton
                tiles={tiles}
                help={help}
                onPress={() => {
                  setMoment(undefined);
                  tiles.start();
                }}
              />
              <HelpButton short onPress={() => setMoment({ ...moment, isHelped: true })} />
            </div>
          </div>
        )
      }
    >
      {typeof named === "number" && named > 1 && !isWon && <TileDefinition disks={named} />}
      <div class="two-pictures-of-stop">
        {isStepping && run && (
          <BlockCards
            trace={block.trace}
            step={player.cursor + 1n}
            disks={run.disks + Number(run.verdict === "error") * 2}
            isFaulty={tiles.blame !== undefined && run.verdict !== "incomplete"}
          />
        )}
        <Board
          {...tiles.board}
          marks={{ ...tiles.board.marks, art: named === 1 ? worker(tiles) : undefined }}
          input={
            phase === "asking" && !isStepping
              ? answeredBy(() => setMoment({ ...moment, isTouched: true }))
              : undefined
          }
        />
      </div>
    </Frame>
  );
}
