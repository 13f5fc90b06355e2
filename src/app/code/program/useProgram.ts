import { useState } from "preact/hooks";
import type { KnownLanguage } from "../../../runner/languages.ts";
import type { Slot } from "../../../storage/slot.ts";
import { othersSlot } from "../../../storage/versions.ts";
import type { Task } from "../../../tasks/task.ts";
import { usePreferences } from "../../../ui/preferences.ts";
import { pack } from "../../links/program-link.ts";
import { load, save, useSaved } from "../../storage.ts";
import { switchTo } from "../../versions/switch.ts";
import { keepPlace } from "../place.ts";
import { draftSlot, exerciseSlot } from "../saves.ts";

export type Which = "shared" | "draft" | "starter" | "solution";

interface ShownProgram {
  readonly offered: readonly Which[];
  readonly which: Which;
  readonly choose: (which: Which) => void;
  readonly code: string;
  /** Absent for a program that is only shown. */
  readonly change: ((code: string) => void) | undefined;
  readonly slot: Slot<string | undefined>;
  /** Makes the shared program the draft, and the draft another version. Absent while another program is shown. */
  readonly keep: (() => void) | undefined;
  /** The shared program has been changed, and is stored beside the draft. */
  readonly isKeptBeside: boolean;
}

/** The program in the editor. Changes to one that came by link are kept beside the draft, and never replace it unasked. */
export function useProgram(task: Task, language: KnownLanguage, linked: string | undefined): ShownProgram {
  const { lang } = usePreferences();
  const slot = draftSlot(task.draftName(language.id));
  const draft = useSaved(slot);
  const others = useSaved(othersSlot(slot));
  const { tried } = useSaved(exerciseSlot(task.id));
  const [shared, setShared] = useState(linked);
  const [which, choose] = useState<Which>(linked === undefined ? "draft" : "shared");

  const changes: Partial<Record<Which, (code: string) => void>> = {
    draft: (code) => save(slot, () => code),
    shared(code) {
      setShared(code);
      save(othersSlot(slot), (all) => [
        ...(code && code !== load(slot) ? [code] : []),
        ...all.filter((one) => one !== shared && one !== code),
      ]);
      const program = pack(code);
      if (program) keepPlace({ program });
    },
  };
  function keep(): void {
    if (switchTo(slot, shared)) choose("draft");
  }

  const written: Partial<Record<Which, string>> = {
    draft,
    shared,
    solution: task.solution?.(language, lang),
  };
  return {
    offered: [
      ...(linked === undefined ? [] : (["shared"] as const)),
      "draft",
      "starter",
      ...(tried && written.solution ? (["solution"] as const) : []),
    ],
    which,
    choose,
    code: written[which] ?? task.starter(language, lang),
    change: changes[which],
    slot,
    keep: which === "shared" ? keep : undefined,
    isKeptBeside: which === "shared" && others.includes(shared),
  };
}
