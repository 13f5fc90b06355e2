import * as v from "valibot";
import { isSpeed, type Speed, USUAL_SPEED } from "../game/speed.ts";
import { LANGS } from "../i18n/lang.ts";
import { SETTINGS } from "../storage/learners.ts";
import { plainSlot, type Slot } from "../storage/slot.ts";

export const THEMES = ["system", "light", "dark"] as const;
export const NOTATIONS = ["words", "typescript", "python"] as const;

// Every field is optional, so a new setting needs no migration.
const Schema = v.object({
  lang: v.optional(v.picklist(LANGS)),
  theme: v.optional(v.picklist(THEMES), "system"),
  sound: v.optional(v.boolean(), false),
  reduceMotion: v.optional(v.boolean(), false),
  shortcuts: v.optional(v.boolean(), true),
  notation: v.optional(v.picklist(NOTATIONS), "words"),
  speed: v.optional(v.custom<Speed>(isSpeed), USUAL_SPEED),
  pinyin: v.optional(v.boolean()),
  readAloud: v.optional(v.boolean()),
  /** A parent has closed the reminder that this browser may delete what is stored. */
  reminded: v.optional(v.boolean()),
});

export type Settings = v.InferOutput<typeof Schema>;

const DEFAULTS = v.parse(Schema, {});

export const settingsSlot: Slot<Settings> = {
  ...plainSlot(SETTINGS, Schema, DEFAULTS, (here, imported) =>
    v.parse(Schema, {
      ...imported,
      reminded: undefined,
      ...Object.fromEntries(
        Object.entries(here).filter(([name, value]) => value !== DEFAULTS[name as keyof Settings]),
      ),
    }),
  ),
  incidental: true,
};
