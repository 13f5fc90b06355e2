import type { ParamError } from "../puzzle/params.ts";
import { badSizeText, quoted } from "./bad-size.ts";
import { define } from "./define.ts";
import { grouped } from "./numbers.ts";

export const paramErrorText = define({
  en(error: ParamError): string {
    switch (error.code) {
      case "bad-disks":
        return badSizeText.en(error);
      case "bad-position":
        return `“${error.field}” may hold only the letters ${error.pegs.slice(0, -1).join(", ")} and ${error.pegs.slice(-1)}, not ${quoted(error.value)}.`;
      case "size-mismatch":
        return `“${error.field}” needs one letter, or one for each of the ${error.disks} disks, but it is ${quoted(error.value)}.`;
      case "beyond-search":
        return `Under these rules, only whole towers may have more than ${error.max} disks.`;
      case "already-solved":
        return "The start and the goal are the same, so there is nothing to move.";
      case "bad-step":
        return `Choose a move from 0 to ${grouped(error.max)}${error.value === "" ? "" : `, not ${quoted(error.value)}`}.`;
      case "bad-choice":
        return `“${error.field}” must be one of ${error.choices.join(", ")}, not ${quoted(error.value)}.`;
    }
  },
  zh(error) {
    switch (error.code) {
      case "bad-disks":
        return badSizeText.zh(error);
      case "bad-position":
        return `“${error.field}”里只能有字母 ${error.pegs.join("、")}，不能是${quoted(error.value)}。`;
      case "size-mismatch":
        return `“${error.field}”要写 1 个字母，或者给 ${error.disks} 个圆盘各写 1 个，现在却是${quoted(error.value)}。`;
      case "beyond-search":
        return `这种规则下，超过 ${error.max} 个圆盘时，开局和目标都要是完整的塔。`;
      case "already-solved":
        return "开局和目标一模一样，没有圆盘要搬。";
      case "bad-step":
        return `步数要是 0 到 ${grouped(error.max)} 的整数${error.value === "" ? "" : `，不能是${quoted(error.value)}`}。`;
      case "bad-choice":
        return `“${error.field}”只能是 ${error.choices.join("、")} 之一，不能是${quoted(error.value)}。`;
    }
  },
});
