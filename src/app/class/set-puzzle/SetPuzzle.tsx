import "./set-puzzle.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board } from "../../../board/Board.tsx";
import { playDisks } from "../../../game/sizes.ts";
import { paramErrorText } from "../../../i18n/params.ts";
import { type ParamError, type Params, puzzleParams } from "../../../puzzle/params.ts";
import { type Hop, type Position, topDisk, withDisk } from "../../../puzzle/position.ts";
import { type Puzzle, parsePuzzle, typedNumber } from "../../../puzzle/puzzle.ts";
import { lastPeg } from "../../../puzzle/rule-sets.ts";
import { PreferencesContext, usePreferences, useText } from "../../../ui/preferences.ts";
import { SizePicker } from "../../../ui/SizePicker.tsx";
import { go, mirror, remember } from "../../links/address.ts";
import { BadLink } from "../../links/BadLink.tsx";
import type { Link } from "../../links/link.ts";
import { RulesButton } from "../../rules/RulesButton.tsx";
import { sizeWithin } from "../../rules/size.ts";
import { Share } from "./Share.tsx";
import { setPuzzleText } from "./text.ts";

export function SetPuzzle({ link: { params } }: { readonly link: Link }): JSX.Element {
  const puzzle = useMemo(
    () => parsePuzzle({ ...params, disks: typedNumber(params.disks) }, playDisks),
    [params],
  );
  return puzzle.ok ? <Arranger opened={puzzle.value} /> : <BadLink route="class" error={puzzle.error} />;
}

const addressOf = (puzzle: Puzzle): Params => ({ mode: "puzzle", ...puzzleParams(puzzle) });

function Arranger({ opened }: { readonly opened: Puzzle }): JSX.Element {
  const text = useText(setPuzzleText);
  const explain = useText(paramErrorText);
  const [edit, setEdit] = useState<{ opened: Puzzle; puzzle: Puzzle; error?: ParamError }>({
    opened,
    puzzle: opened,
  });
  const { puzzle, error } = edit.opened === opened ? edit : { puzzle: opened, error: undefined };
  useLayoutEffect(() => {
    for (const keep of [mirror, remember]) keep("class", addressOf(puzzle));
  }, [puzzle]);
  // The largest disks that − took away, for + to put back where they were.
  const removed = useRef({ from: "", to: "" });
  // With two boards, a key belongs to the one that has the focus.
  const preferences = usePreferences();
  const focusedKeys = useMemo(() => ({ ...preferences, pageKeys: false }), [preferences]);

  function rearrange(end: "from" | "to", { from, to }: Hop): void {
    setEdit({
      opened,
      puzzle: { ...puzzle, [end]: withDisk(puzzle[end], topDisk(puzzle[end], from) as number, to) },
    });
  }

  /** The arrangement stays as far as it can: the last peg's disks go to the new last peg. */
  function resize(size: number, rules = puzzle.rules): void {
    const [from = "", to = ""] = [puzzle.from + removed.current.from, puzzle.to + removed.current.to].map(
      (pegs) => pegs.split(lastPeg(puzzle.rules)).join(lastPeg(rules)),
    );
    const sized = (pegs: string): Position => pegs.padEnd(size, pegs.slice(-1)).slice(0, size) as Position;
    removed.current = { from: from.slice(size), to: to.slice(size) };
    go("class", addressOf({ from: sized(from), to: sized(to), rules }));
  }

  return (
    <>
      <div class="row wrap">
        <SizePicker
          disks={puzzle.from.length}
          range={playDisks(puzzle.rules)}
          onChoose={resize}
          onError={(reason) => setEdit({ opened, puzzle, error: reason })}
        />
        <RulesButton
          rules={puzzle.rules}
          onChoose={(rules) => resize(sizeWithin(rules.playable, puzzle.from.length), rules)}
        />
        <p class={error ? "complaint" : "muted"} role="status">
          {error ? explain(error) : text.arrange}
        </p>
      </div>
      <div class="pair">
        <PreferencesContext.Provider value={focusedKeys}>
          {(["from", "to"] as const).map((end) => (
            <section key={end} class="card" aria-label={text.ends[end]}>
              <h3 class="caption">{text.ends[end]}</h3>
              <div class="arena">
                <Board
                  position={puzzle[end]}
                  rules={puzzle.rules}
                  input={{ onHop: (hop) => rearrange(end, hop), onEmpty: () => {} }}
                />
              </div>
            </section>
          ))}
        </PreferencesContext.Provider>
      </div>
      {puzzle.from === puzzle.to ? (
        <p class="complaint" role="alert">
          {explain({ code: "already-solved" })}
        </p>
      ) : (
        <Share puzzle={puzzle} />
      )}
    </>
  );
}
