import { within } from "../trace/names.ts";

const LONGEST = 120;
const LONGEST_WORD = 24;

/** As much of a written value as a trace keeps. */
export const shortened = (value: string): string => within(value, LONGEST);

/** A text without its quotes, a member of an enum or a named object by its name, and any other object by its number. */
export function bareWord(value: string): string {
  const [, text, member, name, object] =
    /^(?:['"](.*)['"]$|\p{L}[\p{L}\w]*\.(.+)$|[^[]*?[({](?:.*, )?name(?:=|: )'(.*?)'|(\S+#\d+))/u.exec(
      value,
    ) ?? [];
  return within(text ?? member ?? name ?? (object ? `${object}(…)` : value), LONGEST_WORD);
}
