import type { Language } from "../../../runner/run.ts";
import { textOf } from "../../file-text.ts";
import type { Flaw, Paper } from "./intake.ts";

/** Why a file gets no mark. */
export type Trouble =
  Flaw | "empty" | "not-text" | "other-language" | "needs-program" | "not-included" | "unsupported";

export type Content =
  | { readonly kind: Language | "output"; readonly text: string }
  | { readonly kind: "trouble"; readonly trouble: Trouble };

// Notepad adds ".txt" to any name.
const EXTENSION = /\.(\w+)(?:\.txt)?$/i;
const BY_EXTENSION: readonly (readonly [RegExp, Language | Trouble])[] = [
  [/^pyw?$/, "python"],
  [/^[mc]?js$/, "javascript"],
  [/^(?:c|cc|cpp|cxx|h|hpp|cs|java|kt|go|rs|ts|rb|php|pas|vb|swift|m|ipynb|html?)$/, "other-language"],
  [/^(?:rar|7z|gz|tgz|tar)$/, "bad-archive"],
  [/^(?:docx?|wps|rtf|pdf|xlsx?|pptx?|png|jpe?g|gif|bmp|exe|sb3)$/, "not-text"],
];
/** Under a name that says nothing, a program is known by its first function. */
const BY_TEXT: readonly (readonly [RegExp, Language])[] = [
  [/^[ \t]*def [^\n(（]{1,80}[(（]/m, "python"],
  [
    /^[ \t]*(?:function[ *]+[\w$]+ ?\(|(?:const|let|var) [\w$]+ ?= ?(?:function|\([^)\n]{0,80}\) ?=>))/m,
    "javascript",
  ],
];

export async function contentOf({ path, bytes, flaw }: Paper): Promise<Content> {
  const extension = EXTENSION.exec(path)?.[1]?.toLowerCase() ?? "";
  const named = flaw ?? BY_EXTENSION.find(([pattern]) => pattern.test(extension))?.[1];
  if (named && named !== "python" && named !== "javascript") return { kind: "trouble", trouble: named };
  const text = (await textOf(bytes))?.replace(/\r\n?/g, "\n");
  if (text === undefined) return { kind: "trouble", trouble: "not-text" };
  if (!text.trim()) return { kind: "trouble", trouble: "empty" };
  return { kind: named ?? BY_TEXT.find(([pattern]) => pattern.test(text))?.[1] ?? "output", text };
}
