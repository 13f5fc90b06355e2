import * as v from "valibot";
import { isSpeed, type Speed, USUAL_SPEED } from "../game/speed.ts";
import { LANGS } from "../i18n/lang.ts";
import { plainSlot, type Slot } from "../storage/slot.ts";

export const THEMES = ["system", "light", "dark"] as const;
export const NOTATIONS = ["words", "typescript", "python"] as const;

// Every field has a default, so a new setting needs no migration.
const Schema = v.object({
  lang: v.optional(v.picklist(LANGS)),
  theme: v.optional(v.picklist(THEMES), "system"),
  sound: v.optional(v.boolean(), false),
  reduceMotion: v.optional(v.boolean(), false),
  shortcuts: v.optional(v.boolean(), true),
  notation: v.optional(v.picklist(NOTATIONS), "words"),
  speed: v.optional(v.custom<Speed>(isSpeed), USUAL_SPEED),
});

export type Settings = v.InferOutput<typeof Schema>;

const DEFAULTS = v.parse(Schema, {});

export const settingsSlot: Slot<Settings> = plainSlot("settings", Schema, DEFAULTS, (here, imported) => ({
  ...imported,
  ...Object.fromEntries(
    Object.entries(here).filter(([name, value]) => value !== DEFAULTS[name as keyof Settings]),
  ),
}));
