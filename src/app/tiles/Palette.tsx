import { FastForward, Play } from "lucide";
import type { JSX } from "preact";
import type { TileStep } from "../../path/tile-help.ts";
import { BASE_CASES, isSameTile } from "../../path/tiles.ts";
import { PEGS } from "../../puzzle/position.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { useText } from "../../ui/preferences.ts";
import { Pointing } from "../../views/pictures/Pointing.tsx";
import { Words } from "../reading/Words.tsx";
import { CargoFace, StopFace, TileFace } from "./faces.tsx";
import { tileText } from "./text.ts";
import { useTileDrag } from "./useTileDrag.ts";
import type { Kind, Tiles } from "./useTiles.ts";

const HOPS = PEGS.flatMap((from) => PEGS.filter((to) => to !== from).map((to) => ({ from, to })));

interface Props {
  readonly tiles: Tiles;
  /** The hand shows this step. */
  readonly help?: TileStep;
}

const kindFor = (help?: TileStep): Kind | undefined =>
  typeof help !== "object" || "remove" in help ? undefined : "add" in help ? help.add.cargo : "stop";

/** The tiles of one kind. A tap or a drag puts one into the first free slot. */
export function Palette({
  tiles: { kind, add, setStop },
  help,
  isNudged,
}: Props & { readonly isNudged?: boolean }): JSX.Element {
  const text = useText(tileText);
  const wanted = typeof help === "object" ? help : undefined;
  return (
    <fieldset
      class={classes("palette", isNudged && "nudged")}
      aria-label={text.palette}
      {...useTileDrag<HTMLFieldSetElement>()}
    >
      {kind === "stop"
        ? BASE_CASES.map((stop) => (
            <Pointing
              key={text.stop(stop)}
              when={wanted !== undefined && "stop" in wanted && wanted.stop === stop}
            >
              <Button class="tile" label={text.stop(stop)} onPress={() => setStop(stop)}>
                <StopFace stop={stop} />
              </Button>
            </Pointing>
          ))
        : HOPS.map((hop) => ({ cargo: kind, ...hop })).map((tile) => (
            <Pointing
              key={tile.from + tile.to}
              when={wanted !== undefined && "add" in wanted && isSameTile(wanted.add, tile)}
            >
              <Button
                class={classes("tile", kind === "smaller" && "own")}
                label={text.tile(tile)}
                onPress={() => add(tile)}
              >
                <TileFace tile={tile} />
              </Button>
            </Pointing>
          ))}
    </fieldset>
  );
}

export function Kinds({ tiles: { task, kind: chosen, choose }, help }: Props): JSX.Element | null {
  const text = useText(tileText);
  const kinds: readonly Kind[] = task.stop === "chosen" ? ["stop", ...task.cargoes] : task.cargoes;
  if (kinds.length < 2) return null;
  return (
    <fieldset class="kinds" aria-label={text.kinds}>
      {kinds.map((kind) => (
        <Pointing key={kind} when={kind !== chosen && kind === kindFor(help)}>
          <Button
            label={kind === "stop" ? text.stopKind : text.cargo(kind)}
            pressed={kind === chosen}
            onPress={() => choose(kind)}
          >
            {kind === "stop" ? <StopFace /> : <CargoFace cargo={kind} />}
          </Button>
        </Pointing>
      ))}
    </fieldset>
  );
}

export function RunButton({
  tiles: {
    player: { playing },
  },
  help,
  onPress,
}: Props & { readonly onPress: () => void }): JSX.Element {
  const text = useText(tileText);
  return (
    <Pointing class="run-tiles" when={help === "run" && !playing}>
      <Button primary icon={playing ? FastForward : Play} onPress={onPress}>
        <Words>{playing ? text.toEnd : text.run}</Words>
      </Button>
    </Pointing>
  );
}
