import { javascript } from "./javascript/language.ts";
import type { Language } from "./language.ts";
import { c, cpp } from "./native/language.ts";
import { python } from "./python/language.ts";

/** In the order that they are offered. */
export const LANGUAGES = [python, javascript, c, cpp] as const;

export type LanguageId = (typeof LANGUAGES)[number]["id"];
/** Those that have a turtle, and whose programs need no types. */
export type ScriptId = (typeof python | typeof javascript)["id"];
export type KnownLanguage = Language<LanguageId>;

export const languageNamed = (id: string | undefined): KnownLanguage | undefined =>
  LANGUAGES.find((language) => language.id === id);

/** The first that can run here. */
export const usualLanguage = (): KnownLanguage =>
  LANGUAGES.find((language) => !language.whyUnavailable?.()) ?? LANGUAGES[0];
