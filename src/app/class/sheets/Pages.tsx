import type { ComponentChildren, JSX } from "preact";
import { MiniBoard } from "../../../board/MiniBoard.tsx";
import { movesAfter, outlineOf } from "../../../puzzle/outline.ts";
import { type Hop, otherPeg, PEGS, type Position, tower } from "../../../puzzle/position.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { distanceBetween, towerMoves } from "../../../puzzle/solvers/classic.ts";
import { shortest } from "../../../puzzle/solvers/shortest.ts";
import { useText } from "../../../ui/preferences.ts";
import { sheetTasks } from "./puzzles.ts";
import { sheetText } from "./text.ts";

const TABLE_SIZES = [1, 2, 3, 4, 5, 6, 7];
/** More than any list needs, so that they do not tell its length. */
const MOVE_GAPS = 12;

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
  const tasks = sheetTasks(seed);
  const gap = (answer: ComponentChildren): JSX.Element => <b class="gap">{answers && answer}</b>;
  const hop = (answer: Hop | undefined): JSX.Element => (
    <span class="hop">
      {gap(answer?.from)} → {gap(answer?.to)}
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

  function moveList(number: number, puzzle: Puzzle): JSX.Element {
    const solution = shortest(puzzle);
    return (
      <section>
        <h4>{`${number}. ${text.writeMoves(puzzle.to.charAt(0))}`}</h4>
        <div class="beside">
          <Picture position={solution.positionAt(0n)} />
          <ol class="hops">
            {Array.from({ length: MOVE_GAPS }, (_, index) => (
              <li key={index}>
                <small>{index + 1}</small>
                {hop(index < solution.length ? solution.moveAt(BigInt(index)) : undefined)}
              </li>
            ))}
          </ol>
        </div>
      </section>
    );
  }

  const { steps, ticket } = tasks;
  const stepped = { from: tower(steps.disks, steps.from), to: tower(steps.disks, steps.to) };
  return (
    <div class="papers">
      {page(
        1,
        <>
          <p>{text.rules}</p>
          {moveList(1, tasks.tower)}
          <section>
            <h4>{`2. ${text.steps(steps)}`}</h4>
            <ol class="nested">
              {outlineOf(stepped, ({ label }) => label === "1").map((step) => (
                <li key={step.label} class={step.label.length > 1 ? "inner" : ""}>
                  <b>{step.label}</b>
                  <span>{text.carried(step.stretch.size, step.opens)}</span>
                  {hop(step.stretch)}
                  <Picture position={shortest(stepped).positionAt(movesAfter(step))} />
                </li>
              ))}
            </ol>
          </section>
          {moveList(3, tasks.mixed)}
        </>,
      )}
      {page(
        2,
        <>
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
              {tasks.positions.map(({ from, to }) => (
                <li key={from}>
                  <Picture position={from} />
                  {gap(String(distanceBetween(from, to)))} {text.movesUnit}
                </li>
              ))}
            </ol>
          </section>
          <section class="ticket">
            <header>
              <h4>{text.ticket}</h4>
              {!answers && <span class="signature">{text.name}</span>}
            </header>
            <p>
              {text.where(ticket)} {gap(otherPeg(ticket.from, ticket.to))} {text.why}
            </p>
            <p class="lines">{answers && <b>{text.whereAnswer(ticket)}</b>}</p>
            <p>{text.oneMore(ticket.disks)}</p>
            <p class="lines">{answers && <b>{text.oneMoreAnswer(ticket.disks)}</b>}</p>
          </section>
        </>,
      )}
    </div>
  );
}
