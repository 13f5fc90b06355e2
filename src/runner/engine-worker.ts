import type { EngineState, FromWorker, Progress, Supplies, ToWorker } from "./messages.ts";
import { NoRun } from "./no-run.ts";
import { unpacked } from "./packed-run.ts";
import { type Job, LIMITS, type Run, stoppedAt } from "./run.ts";

type News = Extract<FromWorker, { type: "progress" | "result" }>;

const BOOT_SECONDS = 120;
/** How long an engine may take to leave a program whose run is over, or whose time is up. */
const LEAVE_SECONDS = 1;

/** The page's handle on one worker. */
export class EngineWorker {
  /** As its last run left it. */
  state: EngineState | undefined;
  /** Its next run is another program's. */
  renews = false;
  private reject: ((error: NoRun) => void) | undefined;

  constructor(
    private readonly worker: Worker,
    private readonly stopped: AbortSignal,
    /** Told when a run has made something that later workers can start from. */
    private readonly onSupplies?: (supplies: Supplies) => void,
  ) {
    stopped.addEventListener("abort", this.end);
  }

  /** Starts the engine, and gives the supplies to start the next one from. */
  async boot(supplies: Supplies): Promise<Supplies> {
    const reply = await this.ask({ type: "boot", supplies }, BOOT_SECONDS);
    if (reply?.type === "ready") return reply.supplies ?? supplies;
    this.end();
    throw new NoRun(reply?.type === "no-run" ? reply.obstacle : "start-failed");
  }

  async run(job: Job, onProgress?: (progress: Progress) => void): Promise<Run> {
    let run = stoppedAt("seconds");
    let isBusy = false;
    const { renews } = this;
    [this.state, this.renews] = [undefined, false];
    const reply = await this.ask({ type: "run", job, renews }, LIMITS.seconds + LEAVE_SECONDS, (news) => {
      if (news.type === "progress") onProgress?.(news.progress);
      run = news.type === "result" ? unpacked(news.run) : { ...run, ...news.progress };
      if (news.type === "progress" && "busy" in news.progress) isBusy = news.progress.busy !== undefined;
    });
    if (reply?.type === "no-run") {
      this.end();
      throw new NoRun(reply.obstacle);
    }
    if (!reply && isBusy) run = { ...run, failure: { kind: "platform", what: "compiler" } };
    if (reply?.type === "free" && reply.supplies) this.onSupplies?.(reply.supplies);
    this.state = reply?.type === "free" ? reply.engine : "broken";
    return run;
  }

  /** What is under way rejects as "stopped". */
  readonly end = (): void => {
    this.stopped.removeEventListener("abort", this.end);
    this.worker.terminate();
    this.reject?.(new NoRun("stopped"));
  };

  /** The worker's answer, or undefined once the time is up. */
  private ask(
    message: ToWorker,
    seconds: number,
    onNews?: (news: News) => void,
  ): Promise<FromWorker | undefined> {
    const { worker, stopped } = this;
    let watchdog: ReturnType<typeof setTimeout>;
    return new Promise<FromWorker | undefined>((resolve, reject) => {
      this.reject = reject;
      if (stopped.aborted) return this.end();
      const allow = (time: number): void => {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => resolve(undefined), time * 1000);
      };
      allow(seconds);
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (data.type === "result") allow(LEAVE_SECONDS);
        if (data.type === "progress" && "busy" in data.progress)
          allow(data.progress.busy ? BOOT_SECONDS : seconds);
        if (data.type === "result" || data.type === "progress") onNews?.(data);
        else resolve(data);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        if (message.type === "boot") resolve({ type: "no-run", obstacle: "unsupported" });
      };
      worker.postMessage(message);
    }).finally(() => {
      clearTimeout(watchdog);
      // These would hold the run for as long as the worker lives.
      [worker.onmessage, worker.onerror, this.reject] = [null, null, undefined];
    });
  }
}
