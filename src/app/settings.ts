import { isSpeed, type Speed, USUAL_SPEED } from "../game/rates.ts";
import { LANGS, type Lang } from "../i18n/lang.ts";
import { fields, flag, oneOf, optional, such } from "../storage/checks.ts";
import { SETTINGS } from "../storage/learners.ts";
import { checkedSlot, type Slot } from "../storage/slot.ts";

export const THEMES = ["system", "light", "dark"] as const;
export const NOTATIONS = ["words", "typescript", "python"] as const;

export interface Settings {
  readonly lang?: Lang;
  readonly theme: (typeof THEMES)[number];
  readonly sound: boolean;
  readonly reduceMotion: boolean;
  readonly shortcuts: boolean;
  readonly notation: (typeof NOTATIONS)[number];
  readonly speed: Speed;
  readonly pinyin?: boolean;
  readonly readAloud?: boolean;
  /** A parent has closed the reminder that this browser may delete what is stored. */
  readonly reminded?: boolean;
}

// Every field is optional in storage, so a new setting needs no migration.
const check = fields<Settings>({
  lang: optional(oneOf(LANGS)),
  theme: optional(oneOf(THEMES), "system"),
  sound: optional(flag, false),
  reduceMotion: optional(flag, false),
  shortcuts: optional(flag, true),
  notation: optional(oneOf(NOTATIONS), "words"),
  speed: optional(such<Speed>(isSpeed), USUAL_SPEED),
  pinyin: optional(flag),
  readAloud: optional(flag),
  reminded: optional(flag),
});

const DEFAULTS = check({});

export const settingsSlot: Slot<Settings> = {
  ...checkedSlot(SETTINGS, check, DEFAULTS),
  incidental: true,
  merge: (here, imported) =>
    check({
      ...imported,
      reminded: undefined,
      ...Object.fromEntries(
        Object.entries(here).filter(([name, value]) => value !== DEFAULTS[name as keyof Settings]),
      ),
    }),
};
