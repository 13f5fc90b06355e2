import { USUAL_DISKS } from "../../../game/sizes.ts";
import { type Mark, markHomework, markOfList } from "../../../marking/mark-homework.ts";
import { markList } from "../../../marking/mark-list.ts";
import { NoRun } from "../../../runner/no-run.ts";
import { Sandbox } from "../../../runner/sandbox.ts";
import { SOURCES } from "../../../runner/sources.ts";
import type { Assignment } from "./assignment.ts";
import type { Trouble } from "./kinds.ts";
import type { Row } from "./row.ts";

/** Marks one file after another until it is stopped. */
export class Marker {
  private readonly controller = new AbortController();
  private readonly sandboxes = {
    python: new Sandbox(SOURCES.python),
    javascript: new Sandbox(SOURCES.javascript),
  };

  constructor(private readonly onLoading: (isLoading: boolean) => void) {}

  async mark({ content, paper }: Row, { task, rules, disks }: Assignment): Promise<Mark | Trouble> {
    const { signal } = this.controller;
    if (content.kind === "trouble") return content.trouble;
    if (content.kind === "output")
      return markOfList(await markList(new Blob([paper.bytes]), { disks, rules }, () => {}, signal));
    const sandbox = this.sandboxes[content.kind];
    sandbox.freshen();
    return markHomework({ task, rules, code: content.text, disks: USUAL_DISKS }, (job) => {
      if (signal.aborted) throw new NoRun("stopped");
      return sandbox.run(job, (part) => signal.aborted || this.onLoading(part !== undefined));
    });
  }

  stop(): void {
    this.controller.abort();
    for (const sandbox of Object.values(this.sandboxes)) sandbox.stop();
  }
}
