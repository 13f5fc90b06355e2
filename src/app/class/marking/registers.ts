import { FIRST } from "../../../storage/learners.ts";
import { onNews } from "../../news.ts";
import { effect } from "../../signals.ts";
import { learner } from "../../storage.ts";
import { Register } from "./register.ts";

// They outlast the screen, so that a replay can be opened while the rest are marked.
const registers = new Map<string, Register>();

/** The table of this tab's learner. */
export function ownRegister(): Register {
  const id = learner.value?.id ?? FIRST;
  const register = registers.get(id) ?? new Register(id);
  registers.set(id, register);
  return register;
}

onNews(({ kind, learnerId }) => {
  for (const [id, register] of registers) {
    if (learnerId !== undefined && learnerId !== id) continue;
    if (kind === "erased") register.forget();
    else if (kind === "changed") register.refresh();
  }
});

// A tab that slept may have missed the news.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) for (const register of registers.values()) register.refresh();
});

effect(() => {
  const own = learner.value?.id;
  for (const [id, register] of registers) if (id !== own) register.stop();
});
