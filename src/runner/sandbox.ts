import { download, type EngineSource } from "./download.ts";
import { EngineWorker } from "./engine-worker.ts";
import { knownError } from "./errors.ts";
import type { Language } from "./language.ts";
import type { Progress, Supplies } from "./messages.ts";
import { NoRun } from "./no-run.ts";
import { detailJob, type Job, LIMITS, type Run, stoppedAt } from "./run.ts";

/** A quicker run is soon repeated in its own worker. By then, a long one has shown that it is. */
const SLOW_MS = 500;

type OnProgress = (part: number | undefined) => void;

interface Loaded {
  readonly source: EngineSource;
  readonly supplies: Supplies;
  /** A worker has started from it, so the next will be quick. */
  readonly hasStarted: boolean;
}

/** Kept for as long as the page lives, so that an engine is downloaded and made ready only once. */
const loaded = new Map<Language["engine"], Loaded>();

const whenStopped = (stopped: AbortSignal): Promise<never> =>
  new Promise((_, reject) => stopped.addEventListener("abort", () => reject(new NoRun("stopped"))));

/**
 * Runs one language's programs. A worker takes a second one only if nothing of the first can be left, so none can
 * change what another finds. The next worker starts while this one runs.
 */
export class Sandbox {
  /** The worker of the program that is being run. */
  private current: EngineWorker | undefined;
  /** A worker that has run nothing. */
  private spare: Promise<EngineWorker> | undefined;
  /** The detail of a slow run, which was begun before it was asked for. */
  private ahead: Promise<Run> | undefined;
  /** The program's last run broke its worker. */
  private broke = false;
  private stopping = new AbortController();
  /** How far the engine has loaded, and who waits to hear it. */
  private loading: { part: number; tell?: OnProgress } = { part: 0 };

  constructor(private readonly language: Pick<Language, "id" | "engine" | "errors" | "words" | "download">) {}

  /** `onProgress` is told while the engine first loads: 0 to 1 for the download, then 1 while it starts. */
  async run(job: Job, onProgress: OnProgress): Promise<Run> {
    if (job.code.length > LIMITS.program) return stoppedAt("program");
    const { ahead } = this;
    this.ahead = undefined;
    if (ahead && job.detail) return ahead;
    const asked = performance.now();
    const worker = this.current ?? (await this.takeSpare(onProgress));
    onProgress(undefined);

    // A program that breaks its worker pays for the wait for another.
    let began = this.broke ? asked : performance.now();
    const slow =
      job.detailFollows &&
      !this.language.download &&
      setTimeout(() => this.runAhead(detailJob(job)), SLOW_MS);
    const stayAlone = (): unknown => slow && clearTimeout(slow);
    // A long run is shown before its detail, and a second run beside it would hold it up.
    function onNews(progress: Progress): void {
      if (progress.isLong || progress.busy) stayAlone();
      if (!("busy" in progress)) return;
      onProgress(progress.busy === "loading" ? 1 : undefined);
      began = performance.now();
    }
    const run = await worker
      .run({ language: this.language.id, ...job }, onNews)
      .catch((error: unknown) => {
        if (this.current === worker) this.current = undefined;
        throw error;
      })
      .finally(stayAlone);
    if (worker.state === "used" || worker.state === "broken") {
      this.endCurrent();
    }
    this.broke = worker.state === "broken";
    let { failure } = run;
    if (failure && "message" in failure)
      failure = { ...failure, known: knownError(failure.message, this.language.errors) };
    return { ...run, job, failure, words: this.language.words, seconds: (performance.now() - began) / 1000 };
  }

  /** Call before a program's first run: it then gets a worker that is as new. */
  freshen(): void {
    if (this.current?.state === "renewable") this.current.renews = true;
    else this.endCurrent();
    this.ahead = undefined;
    this.broke = false;
  }

  /** Gets a worker ready while nothing runs. What goes wrong is told by the next run, which tries again. */
  prepare(): void {
    this.freshen();
    if (this.current) this.prepareNext();
    else this.startSpare();
  }

  /** Ends whatever is under way, which then rejects as "stopped", and frees the workers. */
  stop(): void {
    this.stopping.abort();
    this.stopping = new AbortController();
    this.spare = undefined;
    this.endCurrent();
    this.freshen();
  }

  /** A compiler is too large to hold twice, and its worker serves every program. */
  private prepareNext(): void {
    if (!this.language.download) this.startSpare();
  }

  private endCurrent(): void {
    this.current?.end();
    this.current = undefined;
  }

  /** In the spare worker, and so on another core. */
  private runAhead(job: Job): void {
    const spare = this.startSpare();
    this.spare = undefined;
    this.ahead = spare.then((worker) =>
      worker.run({ language: this.language.id, ...job }).finally(worker.end),
    );
    // Nobody asks for it if the run is stopped first.
    this.ahead.catch(() => {});
  }

  private async takeSpare(onProgress: OnProgress): Promise<EngineWorker> {
    const { signal } = this.stopping;
    const spare = this.startSpare();
    if (!loaded.get(this.language.engine)?.hasStarted) {
      this.loading.tell = onProgress;
      onProgress(this.loading.part);
    }
    const worker = await spare;
    if (signal.aborted) throw new NoRun("stopped");
    this.current = worker;
    this.spare = undefined;
    this.prepareNext();
    return worker;
  }

  private startSpare(): Promise<EngineWorker> {
    if (this.spare) return this.spare;
    const spare = this.boot(this.stopping.signal);
    spare.catch(() => {
      if (this.spare === spare) this.spare = undefined;
    });
    this.spare = spare;
    return spare;
  }

  private async boot(stopped: AbortSignal): Promise<EngineWorker> {
    const known = loaded.get(this.language.engine);
    this.loading = { part: known ? 1 : 0 };
    // An import cannot be aborted, and Stop does not wait for it.
    const { source, supplies } =
      known ?? (await Promise.race([this.fetchEngine(stopped), whenStopped(stopped)]));
    const keep = (made: Supplies): unknown =>
      loaded.set(this.language.engine, { source, supplies: made, hasStarted: true });
    const worker = new EngineWorker(source.createWorker(), stopped, keep);
    keep(await worker.boot(supplies));
    return worker;
  }

  private async fetchEngine(stopped: AbortSignal): Promise<Loaded> {
    const [load, loading] = [this.language.engine, this.loading];
    const { source } = await load().catch(() => Promise.reject(new NoRun("needs-reload")));
    if (stopped.aborted) throw new NoRun("stopped");
    function onProgress(part: number): void {
      loading.part = part;
      loading.tell?.(part);
    }
    const engine = { source, supplies: await download(source, onProgress, stopped), hasStarted: false };
    loaded.set(load, engine);
    return engine;
  }
}

/** Whether using a language would begin a download of its engine. */
export async function needsDownload({ engine }: Pick<Language, "engine">): Promise<boolean> {
  if (loaded.has(engine)) return false;
  const { files = [], kept } = (await engine().catch(() => undefined))?.source ?? {};
  return files.length === 0 || !(await Promise.all(files.map(({ url }) => kept?.has(url)))).every(Boolean);
}
