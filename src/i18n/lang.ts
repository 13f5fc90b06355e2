export const LANGS = ["en", "zh"] as const;
export type Lang = (typeof LANGS)[number];

/** The language that a tag such as `zh-CN` asks for, if we have it. */
export function langOf(tag: string | null | undefined): Lang | undefined {
  return LANGS.find((lang) => tag?.toLowerCase().split(/[-_]/)[0] === lang);
}
