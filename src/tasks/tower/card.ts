import type { Lang } from "../../i18n/lang.ts";
import { verdictText } from "../../i18n/report.ts";
import type { JudgedReport } from "../../judge/report.ts";
import { judged, type TowerOutcome, type Tried } from "../../marking/tower/outcome.ts";
import { SIZES_TRIED } from "../../marking/tower/sizes.ts";
import { LIMITS } from "../../runner/run.ts";
import { snapshotAt } from "../../trace/trace.ts";
import { type Card, type Remark, type Remarks, sentence } from "../marked.ts";
import { taskText } from "../text.ts";
import { towerText } from "./text.ts";

type Sentences = readonly (string | false | undefined)[];

/** What a pass rests on: the sizes, the peg and the recursion. */
function wordTried({ sizes, asked, refused, reached, recursed }: Tried, lang: Lang): Sentences {
  const { tried } = towerText[lang];
  const all = asked && sizes[SIZES_TRIED - 1] === SIZES_TRIED;
  return [
    all ? tried.allSizes(SIZES_TRIED, sizes[SIZES_TRIED]) : (asked ? tried.someSizes : tried.ownSizes)(sizes),
    refused.length > 0 && tried.refused(refused),
    tried.reached(reached),
    recursed ? tried.recursive : taskText[lang].notRecursive,
  ];
}

/** Where the moves were seen, and how they were read. */
function basisOf({ source }: TowerOutcome, report: JudgedReport, lang: Lang): Remark {
  const text = verdictText[lang];
  const lines = (all: Sentences): string => all.filter(Boolean).join("\n");
  if (!source) return { kind: "basis", text: lines(text.howRead(report)) };
  const summary = towerText[lang].sources[source];
  return source === "printed"
    ? { kind: "basis", summary, text: lines(text.howRead(report)) }
    : { kind: "basis", text: lines([summary, text.ownPegs(report)]) };
}

/** `lines` are those of the program, and are absent for pasted output. */
export function towerCard(outcome: TowerOutcome, lines: readonly string[] | undefined, lang: Lang): Card {
  const [text, own] = [verdictText[lang], towerText[lang]];
  const {
    verdict,
    mistakes,
    trace,
    tried,
    failsAt,
    source,
    shortestUnder,
    rightOnly,
    variation,
    wrongTotal,
    untried,
  } = outcome;
  const report = judged(outcome);
  const problem = outcome.report?.verdict === "unreadable" ? outcome.report.problem : undefined;
  const list = report?.read.list;
  const paragraph = (...all: Sentences): Remark | undefined =>
    sentence(all.filter(Boolean).join(lang === "zh" ? "" : " "));
  const quote = (line: number | undefined): Remark => ({
    kind: "quote",
    line,
    text: lines?.[(line ?? 0) - 1],
  });

  const unread: Remarks = problem
    ? [
        sentence(text.problem(problem)),
        // Prompts and answers are not read, so a line of a program's output has no number that the learner sees.
        source === "move"
          ? quote(problem.line)
          : { kind: "quote", line: problem.line, text: problem.text, bare: Boolean(lines) },
        { kind: "sentence", text: text.example, code: problem.example },
      ]
    : [];
  const caveats = !report ? [] : lines && list ? [own.towers(list.number, list.of)] : text.caveats(report);

  return {
    title: untried ? own.untried[untried].title : text.names[verdict],
    remarks: [
      outcome.wantsInput
        ? sentence(own.wantsInput)
        : verdict === "ran" && !shortestUnder && paragraph(own.ran, own.showMoves),
      ...unread,
      paragraph(
        failsAt !== undefined && own.smallest(failsAt),
        ...(report ? [text.summary(report), text.detour(report)] : []),
        ...(tried && !outcome.isTypedOut ? wordTried(tried, lang) : []),
        variation && ("call" in variation ? own.called(variation.call) : own.changed(variation.line)),
      ),
      sentence(rightOnly && own.rightOnly[rightOnly], true),
      sentence(outcome.isTypedOut && own.typedOut, true),
      sentence(untried && own.untried[untried].why, true),
      report && sentence(wrongTotal !== undefined && own.wrongTotal(wrongTotal, report.moves), true),
      sentence(lines && report?.read.numbering === "from-largest" && own.fromLargest),
      shortestUnder && sentence(text.shortestUnder(shortestUnder)),
      // Beside a named mistake, a second line would look like a second fault.
      report?.illegal && !mistakes[0]
        ? quote(trace ? snapshotAt(trace, trace.opensAt).line : report.illegal.line)
        : undefined,
      ...caveats.map((caveat) => sentence(caveat)),
      { kind: "faults", aside: report ? own.crashedAfter : verdict === "ran" ? "" : undefined },
      outcome.cutShort && sentence(own.cutShort(LIMITS.moves)),
    ],
    closing: [report && basisOf(outcome, report, lang)],
  };
}
