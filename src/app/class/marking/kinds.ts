import type { Unavailable } from "../../../runner/language.ts";
import { LANGUAGES, type LanguageId } from "../../../runner/languages.ts";
import { type Flaw, type Paper, textIn } from "../../marking-pile.ts";

/** Why a file gets no mark. */
export type Trouble =
  | Flaw
  | "empty"
  | "not-text"
  | "other-archive"
  | "other-language"
  | "needs-program"
  | "needs-turtle"
  | Unavailable;

export type Content =
  | { readonly kind: LanguageId | "output"; readonly text: string }
  | { readonly kind: "trouble"; readonly trouble: Trouble };

// Notepad adds ".txt" to any name.
const EXTENSION = /\.([\w+]+)(?:\.txt)?$/i;
const BY_EXTENSION: readonly (readonly [RegExp, Trouble])[] = [
  [/^(?:h|hpp|cs|java|kt|go|rs|ts|rb|php|pas|vb|swift|m|ipynb|html?)$/, "other-language"],
  [/^(?:rar|7z|gz|tgz|tar)$/, "other-archive"],
  [/^(?:docx?|wps|rtf|pdf|xlsx?|pptx?|png|jpe?g|gif|bmp|exe|sb3)$/, "not-text"],
];

export async function contentOf(paper: Paper): Promise<Content> {
  const { path, flaw, language } = paper;
  const extension = EXTENSION.exec(path)?.[1]?.toLowerCase() ?? "";
  const named = LANGUAGES.find(({ id, extensions }) =>
    language ? id === language : extensions.includes(extension),
  );
  const unnamed = language
    ? "other-language"
    : BY_EXTENSION.find(([pattern]) => pattern.test(extension))?.[1];
  const trouble = flaw ?? (named ? undefined : unnamed);
  if (trouble) return { kind: "trouble", trouble };
  const text = await textIn(paper);
  if (text === undefined) return { kind: "trouble", trouble: "not-text" };
  if (!text.trim()) return { kind: "trouble", trouble: "empty" };
  return {
    kind: (named ?? LANGUAGES.find(({ isLikeIt }) => isLikeIt(text)))?.id ?? "output",
    text,
  };
}
