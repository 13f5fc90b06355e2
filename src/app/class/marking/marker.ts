import { USUAL_DISKS } from "../../../game/sizes.ts";
import { type KnownLanguage, LANGUAGES, languageNamed } from "../../../runner/languages.ts";
import { NoRun } from "../../../runner/no-run.ts";
import { Sandbox } from "../../../runner/sandbox.ts";
import type { Marked } from "../../../tasks/marked.ts";
import type { Assignment } from "./assignment.ts";
import type { Trouble } from "./kinds.ts";
import type { Row } from "./row.ts";

/** Marks one file after another until it is stopped. */
export class Marker {
  private readonly controller = new AbortController();
  /** By their engines, since C and C++ share one. */
  private readonly sandboxes = new Map(LANGUAGES.map((language) => [language.engine, new Sandbox(language)]));

  /** `onLoading` is told how far an engine has loaded, and undefined once it runs. */
  constructor(private readonly onLoading: (part: number | undefined) => void) {}

  async mark({ content, paper }: Row, { task, disks }: Assignment): Promise<Marked | Trouble> {
    const { signal } = this.controller;
    if (content.kind === "trouble") return content.trouble;
    if (content.kind === "output")
      return (
        task.markOutput?.(new Blob([paper.bytes]), { disks, needsSize: true }, () => {}, signal) ??
        "needs-program"
      );
    const sandbox = this.sandboxes.get((languageNamed(content.kind) as KnownLanguage).engine) as Sandbox;
    sandbox.freshen();
    return task.mark({ code: content.text, size: USUAL_DISKS, countsAll: true }, (job) => {
      if (signal.aborted) throw new NoRun("stopped");
      return sandbox.run(
        { ...job, language: content.kind },
        (part) => signal.aborted || this.onLoading(part),
      );
    });
  }

  stop(): void {
    this.controller.abort();
    for (const sandbox of this.sandboxes.values()) sandbox.stop();
  }
}
