import { download, type EngineSource } from "./download.ts";
import { NoRun } from "./no-run.ts";
import { type EngineFiles, type FromWorker, type Job, LIMITS, type Run, type ToWorker } from "./run.ts";

export type LoadSource = () => Promise<{ source: EngineSource }>;

const BOOT_SECONDS = 120;
/** How long an engine may take to leave a program whose run is over, or whose time is up. */
const LEAVE_SECONDS = 1;
const NOTHING: Run = {
  events: [],
  output: "",
  answers: [],
  starved: false,
  definitions: [],
  labels: {},
  untraced: [],
  recursed: false,
};
const downloads = new Map<LoadSource, EngineFiles>();

async function fetchEngine(
  load: LoadSource,
  onProgress: (part: number) => void,
  stopped: AbortSignal,
): Promise<EngineSource> {
  const { source } = await load().catch(() => Promise.reject(new NoRun("needs-reload")));
  if (!downloads.has(load) && !stopped.aborted)
    downloads.set(load, await download(source, onProgress, stopped));
  return source;
}

/** The page's handle on one language's worker. The worker is replaced whenever it cannot be trusted to be clean. */
export class Sandbox {
  private worker: Worker | undefined;
  private used = false;
  private fresh = true;
  private abort: ((error: NoRun) => void) | undefined;
  private booting: Promise<void> | undefined;
  /** How far the engine has loaded, and who waits to hear it. */
  private loading: { part: number; tell?: (part: number) => void } = { part: 0 };

  constructor(private readonly load: LoadSource) {}

  /** `onProgress` is told while the engine loads: 0 to 1 for the download, then 1 while it starts. */
  async run(job: Job, onProgress: (part: number | undefined) => void): Promise<Run> {
    if (job.code.length > LIMITS.program) return { ...NOTHING, failure: { kind: "limit", limit: "program" } };
    if (!this.worker || this.booting) {
      const ready = this.start();
      this.loading.tell = onProgress;
      onProgress(this.loading.part);
      await ready;
    }
    onProgress(undefined);

    let run: Run = { ...NOTHING, failure: { kind: "limit", limit: "seconds" } };
    const { fresh } = this;
    this.fresh = false;
    const reply = await this.ask({ type: "run", job, fresh }, LIMITS.seconds + LEAVE_SECONDS, (news) => {
      run = news.type === "result" ? news.run : { ...run, ...news.progress };
    });
    if (reply?.type !== "free" || reply.engine === "broken") this.discard();
    else this.used ||= reply.engine === "used";
    return run;
  }

  /** Call before a program's first run: nothing that an earlier one did is left for it. */
  freshen(): void {
    if (this.used) this.discard();
    this.fresh = true;
  }

  /** Gets a clean engine ready while nothing runs. What goes wrong is told by the next run, which tries again. */
  prepare(): void {
    this.freshen();
    if (!this.worker) this.start().catch(() => {});
  }

  /** Ends whatever is under way, which then rejects as "stopped", and frees the engine. */
  stop(): void {
    this.abort?.(new NoRun("stopped"));
    this.booting = undefined;
    this.discard();
  }

  private discard(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.used = false;
  }

  private start(): Promise<void> {
    const booting: Promise<void> =
      this.booting ??
      this.boot().finally(() => {
        if (this.booting === booting) this.booting = undefined;
      });
    this.booting = booting;
    return booting;
  }

  private async boot(): Promise<void> {
    const { load } = this;
    this.loading = { part: downloads.has(load) ? 1 : 0 };
    const onProgress = (part: number): void => {
      this.loading.part = part;
      this.loading.tell?.(part);
    };
    const source = await new Promise<EngineSource>((resolve, reject) => {
      const stopping = new AbortController();
      this.abort = (error) => {
        reject(error);
        stopping.abort();
      };
      fetchEngine(load, onProgress, stopping.signal).then(resolve, reject);
    });
    this.worker = source.createWorker();
    const reply = await this.ask({ type: "boot", files: downloads.get(load) ?? {} }, BOOT_SECONDS);
    if (reply?.type === "ready") return;
    this.discard();
    throw new NoRun(reply?.type === "unsupported" ? "unsupported" : "start-failed");
  }

  /** The worker's answer, or undefined once the time is up. */
  private ask(
    message: ToWorker,
    seconds: number,
    onNews?: (news: Extract<FromWorker, { type: "progress" | "result" }>) => void,
  ): Promise<FromWorker | undefined> {
    const worker = this.worker as Worker;
    let watchdog: ReturnType<typeof setTimeout>;
    return new Promise<FromWorker | undefined>((resolve, reject) => {
      this.abort = reject;
      const allow = (time: number): void => {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => resolve(undefined), time * 1000);
      };
      allow(seconds);
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (data.type === "result") allow(LEAVE_SECONDS);
        if (data.type === "result" || data.type === "progress") onNews?.(data);
        else resolve(data);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        if (message.type === "boot") resolve({ type: "unsupported" });
      };
      worker.postMessage(message);
    }).finally(() => clearTimeout(watchdog));
  }
}
