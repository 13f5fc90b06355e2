import { isatty } from "node:tty";
import { printable, unreadable, type Verdict } from "../judge/report.ts";
import type { Demands } from "../judge/verdict.ts";
import { checkedDemands } from "../library/demands.ts";
import { Checker } from "../notation/checker.ts";
import { typedNumber } from "../puzzle/puzzle.ts";
import { asJson, type CheckedFile, inFull, inOneRow } from "./checked-file.ts";
import { detect } from "./detector.ts";
import { readChunks, whyNotOpened } from "./input.ts";
import { print } from "./output.ts";
import { byteSize, startProgress } from "./progress.ts";
import { expandWildcards } from "./wildcards.ts";

const STATUS: Record<Verdict, number> = { optimal: 0, solved: 0, incomplete: 1, illegal: 1, unreadable: 2 };

interface Options {
  readonly disks?: string;
  readonly from?: string;
  readonly to?: string;
  readonly rules?: string;
  readonly json?: boolean;
}

export async function check(
  named: readonly string[],
  { disks, from, to, rules, json }: Options,
): Promise<void> {
  const demands = checkedDemands({ disks: typedNumber(disks), from, to, rules });
  const files = named.length > 0 ? (await Promise.all(named.map(expandWildcards))).flat() : ["-"];
  if (files.includes("-") && isatty(0))
    console.error("Type or paste the moves, then press Ctrl+D (on Windows, Ctrl+Z and Enter).");

  const width = Math.min(
    40,
    files.reduce((widest, file) => Math.max(widest, file.length), 0),
  );
  let status = 0;
  for (const file of files) {
    const checked = judgeFile(file, demands);
    status = Math.max(status, STATUS[checked.report.verdict]);
    process.exitCode = status;
    if (!print(`${json ? asJson(checked) : files.length > 1 ? inOneRow(checked, width) : inFull(checked)}\n`))
      return;
  }
}

function judgeFile(file: string, demands: Demands): CheckedFile {
  const checker = new Checker(demands, { detect });
  const progress = startProgress(!(file === "-" && isatty(0)));
  let done = 0;
  try {
    readChunks(file, (chunk, size) => {
      done += chunk.length;
      progress.update(
        () => `${byteSize(done)}${size > 0 ? ` of ${byteSize(size)}` : ""} checked: ${printable(file)}`,
      );
      return checker.push(chunk);
    });
    return { file, report: checker.end() };
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    return { file, report: unreadable("empty"), fileError: whyNotOpened(error as NodeJS.ErrnoException) };
  } finally {
    progress.clear();
  }
}
