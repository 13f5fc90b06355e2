import { LANGS, type Lang } from "./lang.ts";

export type Messages<T> = Readonly<Record<Lang, T>>;

/** English sets the shape; a key that another language lacks fails the type check. */
export function define<T>(messages: { readonly en: T } & Messages<NoInfer<T>>): Messages<T> {
  return messages;
}

export const inEachLang = <T>(make: (lang: Lang) => T): Messages<T> =>
  Object.fromEntries(LANGS.map((lang) => [lang, make(lang)])) as Messages<T>;
