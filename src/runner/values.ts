import { within } from "../trace/names.ts";

const LONGEST = 120;
const LONGEST_WORD = 24;

/** As much of a written value as a trace keeps. */
export const shortened = (value: string): string => within(value, LONGEST);

export const allShortened = (values: readonly string[]): readonly string[] =>
  values.some(({ length }) => length > LONGEST) ? values.map(shortened) : values;

/** A text without its quotes, a member of an enum or a named object by its name, and any other object by its number. */
export function bareWord(value: string): string {
  const [, text, member, name, object] =
    /^(?:['"](.*)['"]$|\p{L}[\p{L}\w]*\.(.+)$|[^[]*?[({](?:.*, )?name(?:=|: )'(.*?)'|(\S+#\d+))/u.exec(
      value,
    ) ?? [];
  return within(text ?? member ?? name ?? (object ? `${object}(…)` : value), LONGEST_WORD);
}

/** What a function of C or C++ gives when it returns none. */
export const NOTHING = "void";

/** Whether a value is the one that a function gives when it returns none. */
export const isNothing = (value: string | undefined): boolean =>
  value === "None" || value === "undefined" || value === NOTHING;

/** Whether a value, or an error's message, shows that such a nothing was worked with. */
export const comesOfNothing = (text = ""): boolean => /NoneType|undefined|NaN|^no return value/.test(text);

/** Whether a value cannot get any smaller. */
export const isSpent = (value = ""): boolean =>
  /^(?:\[\]|''|""|\(\)|NaN|undefined|None|null|NULL)$/.test(value);

/** Whether an exception is that of a recursion which went too deep. */
export const isOverflow = (error: string): boolean => /Recursion|stack/.test(error);
