import type { JSX } from "preact";
import { ruleSetText } from "../../../i18n/rule-sets.ts";
import { lastPeg, rulesNamed } from "../../../puzzle/rule-sets.ts";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { useText } from "../../../ui/preferences.ts";
import { uiText } from "../../../ui/text.ts";
import { BrowserButton } from "../../BrowserButton.tsx";
import { download } from "../../download.ts";
import { save, useSaved } from "../../storage.ts";
import { toCsv } from "../csv.ts";
import { racesSlot } from "./saves.ts";
import { raceText, seconds } from "./text.ts";

/** A puzzle other than the usual one is named under its size. */
const DISKS_COLUMN = 2;

function localDate(time: number): string {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

export function Results(): JSX.Element {
  const text = useText(raceText);
  const [ruleSets, { rules: rulesTitle }] = [useText(ruleSetText), useText(uiText)];
  const results = useSaved(racesSlot);
  const races = [...new Set(results.map(({ started }) => started))];
  const { date, ...columns } = text.columns;
  const rows = results.map(
    ({ started, lane, name, disks, time, moves, illegal, from = "", to = "", rules: id }) => ({
      rules: id === undefined ? undefined : rulesNamed(id),
      from,
      to,
      key: `${started} ${lane}`,
      started,
      rank: time ?? Number.MAX_SAFE_INTEGER,
      date: localDate(started),
      cells: [
        races.indexOf(started) + 1,
        name || (text.lanes[lane] as string),
        disks,
        time === null ? text.unfinished : { raw: seconds(time) },
        moves,
        illegal,
      ],
    }),
  );

  function exportCsv(): void {
    // A table of classic races alone has no column for the rules.
    const ifMixed = (cell: string): string[] => (rows.some(({ rules }) => rules) ? [cell] : []);
    const table = [
      [...Object.values(columns), date, ...text.ends, ...ifMixed(rulesTitle)],
      ...rows.map((row) => [
        ...row.cells,
        { raw: row.date },
        row.from,
        row.to,
        ...ifMixed(ruleSets[row.rules?.id ?? "classic"].name),
      ]),
    ];
    download("hanoi-race-results.csv", "text/csv", toCsv(table));
  }

  return (
    <section class="card stack">
      <div class="row wrap spread">
        <h3>{text.results}</h3>
        {rows.length > 0 && (
          <div class="row">
            <BrowserButton onPress={exportCsv}>{text.exportCsv}</BrowserButton>
            <ConfirmButton
              label={text.clear}
              question={text.clearQuestion}
              onConfirm={() => save(racesSlot, () => [])}
            />
          </div>
        )}
      </div>
      {rows.length === 0 ? (
        <p class="muted">{text.noResults}</p>
      ) : (
        <table class="results" aria-label={text.results}>
          <thead>
            <tr>
              {Object.values(columns).map((title) => (
                <th key={title}>{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...rows]
              .sort((one, other) => other.started - one.started || one.rank - other.rank)
              .map(({ key, cells, from, to, rules }) => (
                <tr key={key}>
                  {cells.map((cell, index) => (
                    <td key={index}>
                      {typeof cell === "object" ? cell.raw : cell}
                      {index === DISKS_COLUMN && rules && (
                        <small class="muted"> {ruleSets[rules.id].name}</small>
                      )}
                      {index === DISKS_COLUMN && from && from + to !== `A${lastPeg(rules)}` && (
                        <small class="muted">
                          {" "}
                          {from}→{to}
                        </small>
                      )}
                    </td>
                  ))}
                </tr>
              ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
