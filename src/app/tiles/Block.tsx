import type { JSX } from "preact";
import type { TileStep } from "../../path/tile-help.ts";
import { ONE_DISK } from "../../path/tiles.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { useText } from "../../ui/preferences.ts";
import { Pointing } from "../../views/pictures/Pointing.tsx";
import { CargoFace, StopFace, TileFace } from "./faces.tsx";
import { tileText } from "./text.ts";
import type { Tiles } from "./useTiles.ts";

/** The program, slot by slot. A tap takes a tile out. */
export function Block({ tiles, help }: { readonly tiles: Tiles; readonly help?: TileStep }): JSX.Element {
  const text = useText(tileText);
  const { task, program, lit, blame } = tiles;
  const current = (slot: number): "step" | undefined => (slot === (blame?.slot ?? lit) ? "step" : undefined);
  const stop = task.stop === "given" ? ONE_DISK : program.stop;

  return (
    <ol class={classes("block", task.stop && "own")} aria-label={text.program}>
      {task.stop && (
        <>
          <li class="block-name" aria-label={text.block}>
            <CargoFace cargo="block" />
          </li>
          <li class={classes(blame?.slot === -1 && "blamed")} aria-current={current(-1)}>
            {task.stop === "given" ? (
              <span class="tile fixed" role="img" aria-label={text.stop(ONE_DISK)}>
                <StopFace stop={stop} />
              </span>
            ) : (
              <Button
                class={classes("tile", !stop && "free")}
                label={stop ? text.remove(text.stop(stop)) : text.noStop}
                onPress={() => tiles.setStop(undefined)}
              >
                <StopFace stop={stop} />
              </Button>
            )}
          </li>
        </>
      )}
      {program.tiles.map((tile, slot) => (
        <li
          key={slot}
          class={classes(slot >= task.cap && "extra", blame?.slot === slot && "blamed")}
          aria-current={current(slot)}
        >
          <Pointing when={typeof help === "object" && "remove" in help && help.remove === slot}>
            <Button
              class={classes("tile", !tile && "free", tile?.cargo === "smaller" && "own")}
              label={tile ? text.remove(text.tile(tile)) : text.free}
              disabled={!tile}
              onPress={() => tiles.remove(slot)}
            >
              {tile ? <TileFace tile={tile} /> : " "}
            </Button>
          </Pointing>
        </li>
      ))}
    </ol>
  );
}
