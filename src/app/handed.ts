import { useLayoutEffect, useState } from "preact/hooks";
import type { Params } from "../puzzle/params.ts";
import type { Marked } from "../tasks/marked.ts";
import { type NamedPaper, papersIn, readPile, textIn } from "./marking-pile.ts";
import { onNews } from "./news.ts";
import { signal } from "./signals.ts";
import { learner } from "./storage.ts";

/** A pupil's file, which Class hands to Code for a replay. */
export interface Handed {
  /** The `file` of the link that opens it. */
  readonly id: string;
  /** Whose table it is in. */
  readonly learnerId: string | undefined;
  readonly name: string;
  readonly file: File;
  readonly text: string;
  /** Absent after a reload, or where it was too large to keep. It must then be made again. */
  readonly outcome: Marked | undefined;
}

export const handed = signal<Handed | undefined>(undefined);
let erasures = 0;

onNews(({ kind, learnerId }) => {
  if (kind !== "erased") return;
  if (learnerId === undefined || learnerId === learner.peek()?.id) erasures++;
  if (learnerId === undefined || learnerId === handed.peek()?.learnerId) handed.value = undefined;
});

export function hand({ id, name, paper }: NamedPaper, text: string, outcome?: Marked): void {
  const file = new File([paper.bytes], name);
  handed.value = { id, learnerId: learner.peek()?.id, name, file, text, outcome };
}

export function handedBy({ file }: Params): Handed | undefined {
  const held = handed.value;
  return held && held.id === file && held.learnerId === learner.value?.id ? held : undefined;
}

async function savedFile(id: string): Promise<[NamedPaper, string] | undefined> {
  const learnerId = learner.peek()?.id;
  const before = erasures;
  const drops = learnerId === undefined ? [] : (await readPile(learnerId)).drops;
  const found = papersIn(drops).find((one) => one.id === id);
  const text = found && (await textIn(found.paper));
  return found && text !== undefined && erasures === before ? [found, text] : undefined;
}

/** The file that a link names. After a reload it is looked for in the saved table. */
export function useHanded(params: Params): Handed | "looking" | undefined {
  const { file } = params;
  const [sought, setSought] = useState<string | undefined>(undefined);
  useLayoutEffect(() => {
    setSought(handedBy(params) && file);
    if (file === undefined || handedBy(params)) return;
    let isWanted = true;
    savedFile(file)
      .catch(() => undefined)
      .then((found) => {
        if (!isWanted) return;
        if (found) hand(...found);
        setSought(file);
      });
    return () => {
      isWanted = false;
    };
  }, [file]);
  return handedBy(params) ?? (file === undefined || sought === file ? undefined : "looking");
}
