import type { JSX } from "preact";
import type { Program } from "../../path/tiles.ts";
import { useText } from "../../ui/preferences.ts";
import { Versions } from "../versions/Versions.tsx";
import { StopFace, TileFace } from "./faces.tsx";
import { tilesSlot } from "./saves.ts";
import { tileText } from "./text.ts";

export function TileVersions({
  owner,
  short,
}: {
  readonly owner: string;
  readonly short?: boolean;
}): JSX.Element {
  const text = useText(tileText);

  function preview({ tiles, stop }: Program = { tiles: [] }): JSX.Element {
    const laid = tiles.flatMap((tile) => tile ?? []);
    const names = [...(stop ? [text.stop(stop)] : []), ...laid.map(text.tile)];
    return (
      <div class="laid" role="img" aria-label={names.join("; ")}>
        {stop && <StopFace stop={stop} />}
        {laid.map((tile, place) => (
          <TileFace key={place} tile={tile} />
        ))}
      </div>
    );
  }

  return <Versions slot={tilesSlot(owner)} preview={preview} short={short} />;
}
