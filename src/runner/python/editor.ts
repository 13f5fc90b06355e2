import { pythonLanguage } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import type { TextNodes } from "../text-nodes.ts";

const STRING = /^(?<open>\w*("""|'''|"|')).*?(?<close>\2)?$/s;

const textNodes: TextNodes = {
  delimiters: {
    String: STRING,
    FormatString: STRING,
    // Its filler may be any character, and a wide space is the usual way to align Chinese.
    FormatSpec: /^(?<open>:)/,
    Comment: /^(?<open>#)/,
  },
  interpolation: "FormatReplacement",
  lineComment: "#",
};

export const editor: Extension = [
  pythonLanguage,
  pythonLanguage.data.of({ textNodes }),
  indentUnit.of("    "),
];
