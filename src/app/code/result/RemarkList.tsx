import type { JSX } from "preact";
import type { FailedTest } from "../../../marking/function/mark-function.ts";
import type { Remark, Remarks } from "../../../tasks/marked.ts";
import { useText } from "../../../ui/preferences.ts";
import type { Done } from "../useMarking.ts";
import { Faults, Quote } from "./Faults.tsx";
import { OutputDifference } from "./OutputDifference.tsx";
import { resultText } from "./text.ts";

function Failing({ call, expected, got, isSmallest }: FailedTest & { isSmallest: boolean }): JSX.Element {
  const text = useText(resultText).test;
  return (
    <p class="failing">
      {isSmallest ? text.smallest : text.first} <code>{call}</code>{" "}
      {got !== expected && (
        <span>
          {text.expected} <code>{expected}</code>
          {text.but} {got === undefined ? text.noAnswer : text.got} {got !== undefined && <code>{got}</code>}
        </span>
      )}
    </p>
  );
}

function shown(remark: Remark, done: Done): JSX.Element {
  switch (remark.kind) {
    case "sentence":
      return (
        <p>
          {remark.strong ? <strong>{remark.text}</strong> : remark.text}
          {remark.code && [" ", <code key="code">{remark.code}</code>]}
        </p>
      );
    case "quote":
      return <Quote line={remark.line} text={remark.text} bare={remark.bare} />;
    case "test":
      return <Failing {...remark.test} isSmallest={remark.isSmallest} />;
    case "output":
      return <OutputDifference input={remark.input} difference={remark.difference} />;
    case "faults":
      return <Faults done={done} aside={remark.aside} />;
    case "basis":
      return remark.summary ? (
        <details class="small how-read">
          <summary>{remark.summary}</summary>
          {remark.text}
        </details>
      ) : (
        <p class="small how-read">{remark.text}</p>
      );
  }
}

export function RemarkList({
  remarks,
  done,
}: {
  readonly remarks: Remarks;
  readonly done: Done;
}): JSX.Element {
  return <>{remarks.map((remark) => remark && shown(remark, done))}</>;
}
