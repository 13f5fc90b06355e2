import { cppLanguage } from "@codemirror/lang-cpp";
import type { Extension } from "@codemirror/state";
import type { TextNodes } from "../text-nodes.ts";

const QUOTED = /^\w*(?<open>["']).*?(?<close>\1)?$/s;

const textNodes: TextNodes = {
  delimiters: {
    String: QUOTED,
    CharLiteral: QUOTED,
    RawString: QUOTED,
    // The text of a macro is not parsed, and may hold either.
    PreprocArg: /^(?<open>)/,
    LineComment: /^(?<open>\/\/)/,
    BlockComment: /^(?<open>\/\*).*?(?<close>\*\/)?$/s,
  },
  interpolation: "",
  lineComment: "//",
};

export const editor: Extension = [cppLanguage, cppLanguage.data.of({ textNodes })];
