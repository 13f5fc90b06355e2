import type { ComponentChildren, JSX } from "preact";
import { MiniBoard } from "../../../board/MiniBoard.tsx";
import { puzzleText } from "../../../i18n/puzzle.ts";
import { outline } from "../../../puzzle/outline.ts";
import { type Hop, PEGS, type Position } from "../../../puzzle/position.ts";
import { usualPuzzle } from "../../../puzzle/puzzle.ts";
import { distanceBetween, towerMoves } from "../../../puzzle/solvers/classic.ts";
import { shortest } from "../../../puzzle/solvers/shortest.ts";
import { useText } from "../../../ui/preferences.ts";
import { sheetPuzzles } from "./puzzles.ts";
import { sheetText } from "./text.ts";

const TABLE_SIZES = [1, 2, 3, 4, 5, 6, 7];

function Picture({ position }: { readonly position: Position }): JSX.Element {
  return (
    <div class="plate">
      <MiniBoard position={position} width={150} />
      <div>
        {PEGS.map((peg) => (
          <span key={peg}>{peg}</span>
        ))}
      </div>
    </div>
  );
}

/** The two pages of a worksheet. The answer key is the same pages with the gaps filled. */
export function Pages({ seed, answers }: { readonly seed: number; readonly answers: boolean }): JSX.Element {
  const text = useText(sheetText);
  const rules = useText(puzzleText).rules("C");
  const gap = (answer: ComponentChildren, given = false): JSX.Element => (
    <b class="gap">{(answers || given) && answer}</b>
  );
  const hop = ({ from, to }: Hop, given = false): JSX.Element => (
    <span class="hop">
      {gap(from, given)} → {gap(to, given)}
    </span>
  );

  const page = (number: number, content: JSX.Element): JSX.Element => (
    <article class="paper">
      <header>
        <h3>{answers ? `${text.title} · ${text.versions.key}` : text.title}</h3>
        {!answers && <span class="signature">{text.name}</span>}
        <small>{text.number(seed, number)}</small>
      </header>
      {content}
    </article>
  );

  function moveList(number: number, disks: number): JSX.Element {
    const solution = shortest(usualPuzzle(disks));
    return (
      <section>
        <h4>{`${number}. ${text.writeMoves(disks)}`}</h4>
        <div class="beside">
          <Picture position={solution.positionAt(0n)} />
          <ol class="hops">
            {Array.from({ length: Number(solution.length) }, (_, index) => (
              <li key={index}>
                <small>{index + 1}</small>
                {hop(solution.moveAt(BigInt(index)))}
              </li>
            ))}
          </ol>
        </div>
      </section>
    );
  }

  const three = shortest(usualPuzzle(3));
  return (
    <div class="papers">
      {page(
        1,
        <>
          <p>{rules}</p>
          {moveList(1, 3)}
          <section>
            <h4>{`2. ${text.steps}`}</h4>
            <ol class="nested">
              {[...outline({ disks: 3, from: "A", to: "C" }, () => true)].map((step) => (
                <li key={step.label} class={step.label.length > 1 ? "inner" : ""}>
                  <b>{step.label}</b>
                  <span>{text.carried(step.disks, step.opens)}</span>
                  {hop(step, step.label === "1")}
                  <Picture position={three.positionAt(step.movesBefore + step.moves)} />
                </li>
              ))}
            </ol>
          </section>
        </>,
      )}
      {page(
        2,
        <>
          {moveList(3, 4)}
          <section>
            <h4>{`4. ${text.table}`}</h4>
            <table>
              <tbody>
                <tr>
                  <th scope="row">{text.disks}</th>
                  {TABLE_SIZES.map((disks) => (
                    <td key={disks}>{disks}</td>
                  ))}
                </tr>
                <tr>
                  <th scope="row">{text.moves}</th>
                  {TABLE_SIZES.map((disks) => (
                    <td key={disks}>{(answers || disks === 1) && <b>{String(towerMoves(disks))}</b>}</td>
                  ))}
                </tr>
              </tbody>
            </table>
            <p class="wide">
              {text.rule} {gap(text.ruleAnswer)}
            </p>
          </section>
          <section>
            <h4>{`5. ${text.fewest}`}</h4>
            <ol class="positions">
              {sheetPuzzles(seed).map(({ from, to }) => (
                <li key={from}>
                  <Picture position={from} />
                  {gap(String(distanceBetween(from, to)))} {text.movesUnit}
                </li>
              ))}
            </ol>
          </section>
        </>,
      )}
    </div>
  );
}
