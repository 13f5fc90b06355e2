// Imported by name, so that the package's other dialects and its completions stay out of the build.
import { javascriptLanguage } from "@codemirror/lang-javascript";
import type { Extension } from "@codemirror/state";
import type { TextNodes } from "../text-nodes.ts";

const STRING = /^(?<open>["'`]).*?(?<close>\1)?$/s;

const textNodes: TextNodes = {
  delimiters: {
    String: STRING,
    TemplateString: STRING,
    RegExp: /^(?<open>\/).*?(?<close>\/\w*)?$/s,
    LineComment: /^(?<open>\/\/)/,
    BlockComment: /^(?<open>\/\*).*?(?<close>\*\/)?$/s,
  },
  interpolation: "Interpolation",
  lineComment: "//",
};

export const editor: Extension = [javascriptLanguage, javascriptLanguage.data.of({ textNodes })];
