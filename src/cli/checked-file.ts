import { verdictText } from "../i18n/report.ts";
import { type HowRead, printable, type Report } from "../judge/report.ts";
import { disksOn, type Peg, type Position } from "../puzzle/position.ts";

const text = verdictText.en;
const PICTURE_ROWS = 8;
const TO_MARKING =
  "To mark Python or JavaScript programs, run `hanoi serve` and open Class → Marking (#/class?mode=marking).";

export interface CheckedFile {
  readonly file: string;
  readonly report: Report;
  /** Why the file could not be opened. The report is then an empty one. */
  readonly fileError?: string;
}

function summary(checked: CheckedFile): string {
  const { file, report, fileError } = checked;
  const isProgram =
    report.verdict === "unreadable" &&
    !fileError &&
    (report.problem.cause === "source-code" || /\.(?:py|js)$/i.test(file));
  if (isProgram) return `${verdictOf(checked)} ${TO_MARKING}`;
  const other = report.shortestUnder;
  return other
    ? `${verdictOf(checked)} ${text.shortestUnder(other)} Check it with --rules ${other}.`
    : verdictOf(checked);
}

function verdictOf({ report, fileError }: CheckedFile): string {
  if (report.verdict === "unreadable") {
    const { line } = report.problem;
    return fileError ?? `${line ? `${text.atLine(line)}: ` : ""}${text.problem(report.problem)}`;
  }
  const place = report.illegal ? `${text.atLine(report.illegal.line)}: ` : "";
  return [place + text.summary(report), ...text.caveats(report)].join(" ");
}

export function asJson(checked: CheckedFile): string {
  const { file, report, fileError } = checked;
  const json = JSON.stringify({
    file,
    ...report,
    ...(fileError && { problem: { cause: "cannot-open" } }),
    message: summary(checked),
  });
  // JSON leaves the C1 and direction controls of a file's name as they are.
  return json.replace(/[^ -~]/g, (char) =>
    printable(char) === char ? char : `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function inOneRow(checked: CheckedFile, width: number): string {
  const { report } = checked;
  const size = report.verdict === "unreadable" ? "" : ` [disks: ${report.disks}, ${report.read.disksBy}]`;
  return printable(`${checked.file.padEnd(width)}  ${report.verdict.padEnd(10)}  ${summary(checked)}${size}`);
}

export function inFull(checked: CheckedFile): string {
  const { file, report, fileError } = checked;
  const lines = [`${file === "-" ? "" : `${file}: `}${report.verdict}`, summary(checked)];
  if (report.verdict === "unreadable") {
    const { text: line, example } = report.problem;
    if (line) lines.push(`    ${line}`);
    if (!fileError) lines.push(text.example, `    ${example}`);
  } else {
    if (report.detour) lines.push(`${text.atLine(report.detour.line)}: ${text.detour(report)}`);
    if (report.illegal)
      lines.push(
        "",
        "The board before that move:",
        ...picture(report.illegal.position as Position, report.read.pegs),
      );
    lines.push("", ...text.howRead(report));
  }
  return lines.map(printable).join("\n");
}

/** The pegs as text. A tall pile shows its top, which is what a move is about. */
function picture(position: Position, names: HowRead["pegs"]): string[] {
  const pegs = Object.keys(names) as Peg[];
  const scale = Math.min(1, 6 / position.length);
  const drawn = (disk: number): string =>
    `${"=".repeat(Math.ceil(disk * scale))}${disk}${"=".repeat(Math.ceil(disk * scale))}`;
  const piles = pegs.map((peg) => {
    const pile = disksOn(position, peg).map(drawn);
    return pile.length > PICTURE_ROWS
      ? [...pile.slice(0, PICTURE_ROWS - 1), `${pile.length - PICTURE_ROWS + 1} more`]
      : pile;
  });
  const height = Math.max(...piles.map((pile) => pile.length)) + 1;
  const width = Math.max(drawn(position.length).length, 8, ...pegs.map((peg) => names[peg].length)) + 2;
  const row = (cells: readonly string[]): string =>
    `  ${cells.map((cell) => cell.padStart((width + cell.length) >> 1).padEnd(width)).join("")}`.trimEnd();
  return [
    ...Array.from({ length: height }, (_, level) =>
      row(piles.map((pile) => pile[level - (height - pile.length)] ?? "|")),
    ),
    `  ${"-".repeat(pegs.length * width)}`,
    row(pegs.map((peg) => names[peg])),
  ];
}
