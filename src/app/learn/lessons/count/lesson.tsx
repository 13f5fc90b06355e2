import "./count.css";
import type { JSX } from "preact";
import { type Hint, hintFor } from "../../../../puzzle/hint.ts";
import { type Move, tower, withDisk } from "../../../../puzzle/position.ts";
import { usualPuzzle } from "../../../../puzzle/puzzle.ts";
import { towerMoves } from "../../../../puzzle/solvers/classic.ts";
import { shortest } from "../../../../puzzle/solvers/shortest.ts";
import { useText } from "../../../../ui/preferences.ts";
import { Growth } from "../../../../views/figures/Growth.tsx";
import { type Ask, type Beat, type Lesson, NEXT, type Option } from "../../script.ts";
import { countText } from "./text.ts";

const SIZES = [1, 2, 3, 4, 5, 6];
const movesFor = (disks: number): number => Number(towerMoves(disks));
const firstMove = (disks: number): Move => shortest(usualPuzzle(disks)).moveAt(0n);

/** `counted` and `started` are the sizes up to which each row is filled in. */
function Table({ counted, started }: { readonly counted: number; readonly started: number }): JSX.Element {
  const { table, columns } = useText(countText);
  const row = (name: string, filled: number, cell: (disks: number) => string | number): JSX.Element => (
    <tr>
      <th scope="row">{name}</th>
      {SIZES.map((disks) => (
        <td key={disks} class={disks === filled + 1 ? "asked" : ""}>
          {disks <= filled ? cell(disks) : "?"}
        </td>
      ))}
    </tr>
  );
  return (
    <table class="tally">
      <caption class="caption">{table}</caption>
      <tbody>
        {row(columns.disks, SIZES.length, (disks) => disks)}
        {row(columns.moves, counted, movesFor)}
        {started > 0 && row(columns.first, started, (disks) => firstMove(disks).to)}
      </tbody>
    </table>
  );
}

export const count: Lesson = {
  id: "count",
  text: countText,
  cover: <Growth />,
  beats(lang) {
    const text = countText[lang];
    const choice = (...options: Option[]): Ask => ({ kind: "choice", options });
    const beat = (say: string, ask: Ask, disks: number, counted: number, started = 0): Beat => ({
      say,
      ask,
      board: { position: tower(disks, "A"), goal: "C" },
      figure: <Table counted={counted} started={started} />,
    });

    /** The wrong answers are the usual slips, so each can be named. Their mix moves the right one around. */
    function guesses(disks: number): Option[] {
      const [moves, before] = [movesFor(disks), movesFor(disks - 1)];
      const option = (value: number, wrong?: string): Option => ({ label: String(value), wrong });
      if (disks === 1) return [option(1), option(2, text.oneWrong), option(3, text.oneWrong)];
      const [forgot, right] = [option(2 * before, text.forgot(before)), option(moves)];
      return disks % 2
        ? [option(before + 1, text.once(before)), forgot, right]
        : [forgot, right, option(moves + 1, text.tooMany)];
    }

    function predict(disks: number): Beat[] {
      const before = movesFor(disks - 1);
      const question = beat(
        disks > 4 ? text.predictByRule(disks, before) : text.predict(disks),
        choice(...guesses(disks)),
        disks,
        disks - 1,
      );
      if (disks > 4) return [question];
      const shown = beat(text.counted(movesFor(disks), before), NEXT, disks, disks);
      return [
        question,
        { ...shown, board: { position: tower(disks, "C"), goal: "C" }, demo: shortest(usualPuzzle(disks)) },
      ];
    }

    function start(disks: number): Beat[] {
      const { from, to } = usualPuzzle(disks);
      const { chain, move } = hintFor(from, to) as Hint;
      const reasoning = chain
        .slice(0, -1)
        .map((link) => `${link.disk}→${link.to}`)
        .join(", ");
      const position = withDisk(from, 1, move.to);
      const ask: Ask = {
        kind: "move",
        judge: (_, hop) =>
          hop.to === move.to ? { position, done: true } : { wrong: text.firstWrong(reasoning) },
      };
      return [
        beat(disks > 4 ? text.firstByRule(disks) : text.first(disks), ask, disks, 6, disks - 1),
        { ...beat(text.firstDone(disks, move.to), NEXT, disks, 6, disks), board: { position, goal: "C" } },
      ];
    }

    const formula = choice(
      { label: "2 × n − 1", wrong: text.formulaWrong(5) },
      { label: "2ⁿ − 1" },
      { label: "n × n", wrong: text.formulaWrong(9) },
    );
    const extra = [beat(text.formula, formula, 6, 6), ...[3, 4, 5, 6].flatMap(start)];
    const onward = { route: "watch", params: { disks: "64" }, label: text.watch };
    return [
      ...[1, 2, 3, 4].flatMap(predict),
      beat(
        text.rule,
        choice(
          { label: "+ 2", wrong: text.addsTwo },
          { label: "× 2", wrong: text.doubles },
          { label: "× 2 + 1" },
        ),
        4,
        4,
      ),
      ...[5, 6].flatMap(predict),
      ...extra.map((one) => ({ ...one, optional: true })),
      { ...beat(text.growth, NEXT, 10, 6), offers: text.extra, scene: <Growth label={text.chart} /> },
      beat(text.monks, choice(text.day, text.century, { label: text.longer }), 64, 6),
      beat(text.end, { kind: "end", onward }, 64, 6),
    ];
  },
};
