import { USUAL_DISKS } from "../../../game/sizes.ts";
import { LANGUAGES } from "../../../runner/languages.ts";
import { NoRun } from "../../../runner/no-run.ts";
import { Sandbox } from "../../../runner/sandbox.ts";
import type { Marked } from "../../../tasks/marked.ts";
import type { Assignment } from "./assignment.ts";
import type { Trouble } from "./kinds.ts";
import type { Row } from "./row.ts";

/** Marks one file after another until it is stopped. */
export class Marker {
  private readonly controller = new AbortController();
  private readonly sandboxes = new Map(LANGUAGES.map((language) => [language.id, new Sandbox(language)]));

  constructor(private readonly onLoading: (isLoading: boolean) => void) {}

  async mark({ content, paper }: Row, { task, disks }: Assignment): Promise<Marked | Trouble> {
    const { signal } = this.controller;
    if (content.kind === "trouble") return content.trouble;
    if (content.kind === "output")
      return (
        task.markOutput?.(new Blob([paper.bytes]), { disks, needsSize: true }, () => {}, signal) ??
        "needs-program"
      );
    const sandbox = this.sandboxes.get(content.kind) as Sandbox;
    sandbox.freshen();
    return task.mark({ code: content.text, size: USUAL_DISKS, countsAll: true }, (job) => {
      if (signal.aborted) throw new NoRun("stopped");
      return sandbox.run(job, (part) => signal.aborted || this.onLoading(part !== undefined));
    });
  }

  stop(): void {
    this.controller.abort();
    for (const sandbox of this.sandboxes.values()) sandbox.stop();
  }
}
