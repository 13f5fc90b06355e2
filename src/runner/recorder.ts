import type { Spelling } from "../trace/heap.ts";
import type { Command } from "../turtle/obey.ts";
import { World } from "../turtle/world.ts";
import { ArgumentsIds } from "./arguments-ids.ts";
import type { Flow, Note } from "./detail.ts";
import { DetailRecorder } from "./detail-recorder.ts";
import { EFFECTS, type EffectName } from "./effects.ts";
import type { Progress } from "./messages.ts";
import {
  type Answer,
  type CallEvent,
  type Failure,
  type Hazard,
  type Items,
  type Job,
  LIMITS,
  type Run,
  type RunEvent,
} from "./run.ts";
import { type Definition, isPlain, mayRecurse, type Syntax } from "./syntax.ts";
import { TurtleRecorder } from "./turtle-recorder.ts";
import { allShortened, bareWord, shortened } from "./values.ts";

/** Past these the run goes on, but no more of the kind are noted. */
const [MOST_LIST_EVENTS, MOST_LABELS] = [140_000, 12];
/** Beyond the limits on calls and depth, for a base case and a `main` around a recursion of just that size. */
const SPARE = 24;
/** A program that is told so often that its input has ended is waiting for more. */
const MOST_ENDS = 20;

const MOST_EFFECTS_WITH_VARIABLES = 2000;
const MANY_EVENTS = 5000;

/** Among the open calls, a helper's that there was no room to note. */
const UNNOTED = -1;
const NO_ARGS: readonly string[] = [];

/** `which` is the function's place among the definitions. */
type CallFacts = [which: number, line: number, values: string[], self?: CallEvent["self"], lists?: number[]];

/** Thrown at whoever tells the recorder of something once the run is over. */
export class Halt extends Error {}

/** Notes what a program does and holds it to the limits, whatever engine runs it. */
export class Recorder {
  /** Set once calls have had their share of the time. */
  late = false;
  over = false;
  lacksSetUp = false;
  /** How many events came before a function first ran inside itself. */
  private recursedAt: number | undefined;
  private canRecurse: boolean | undefined;
  private untracedRecursions = 0;
  private readonly events: RunEvent[] = [];
  private readonly labels: Record<number, string[]> = {};
  private readonly untraced: CallEvent[] = [];
  private readonly argumentsIds = new ArgumentsIds();
  /** For each definition, how many of its calls are open. */
  private readonly running: number[] = [];
  private readonly open: number[] = [];
  private readonly recursive = new Set<number>();
  /** Open calls that began after the cut. */
  private unnoted = 0;
  private variables: readonly string[] | undefined;
  private cut: Run["cut"];
  private tested: true | undefined;
  private result: Run["result"];
  private readonly counts = {
    calls: 0,
    helpers: 0,
    prints: 0,
    moves: 0,
    lists: 0,
    answers: 0,
    ends: 0,
    turns: 0,
  };
  private notes: DetailRecorder | undefined;
  private turtles: TurtleRecorder | undefined;
  private output = "";
  private stdout = "";
  private isTerminalFull = false;
  private isAbridged = false;
  private longLoop: number | undefined;
  private ranOutOfInput = false;
  private hazard: Hazard | undefined;

  /** `onEnd` is called once, the moment the run is over, so nothing that the program does later counts. */
  constructor(
    private readonly job: Omit<Job, "code">,
    private readonly syntax: Syntax,
    private readonly onEnd: (run: Run) => void,
    private readonly onProgress?: (progress: Progress) => void,
  ) {}

  /** What the engine need still report. */
  get wants(): { calls: boolean; variables: boolean; lists: boolean; prints: boolean; reads: boolean } {
    return {
      calls: !this.cut,
      variables: this.takesVariables,
      lists: this.counts.lists < MOST_LIST_EVENTS,
      prints: !this.isTerminalFull,
      reads: !this.isTerminalFull || !this.readsFile,
    };
  }

  get takesCalls(): boolean {
    return !this.cut;
  }

  get hasInput(): boolean {
    return this.counts.answers < (this.job.answers?.length ?? 0);
  }

  suspect(hazard: Hazard): void {
    this.hazard ??= hazard;
  }

  call(...facts: CallFacts): void {
    const which = facts[0];
    const isHelper = this.isHelper(which);
    if (isHelper && !this.cut && ++this.counts.helpers > LIMITS.calls) return void this.open.push(UNNOTED);
    if (!isHelper && ++this.counts.calls > LIMITS.calls + SPARE) this.cutShort("calls");
    if (this.open.length >= LIMITS.depth + SPARE) this.cutShort("depth");
    if (this.late) this.cutShort("seconds");
    if (!this.cut && this.hasSeenEnough()) {
      this.isAbridged = true;
      this.cutShort("seconds");
    }
    if (this.cut) {
      this.unnoted++;
      return;
    }
    if (this.running[which]) {
      this.recursive.add(which);
      this.recursedAt ??= this.events.length;
    }
    this.running[which] = (this.running[which] ?? 0) + 1;
    this.open.push(which);
    this.note(this.callEvent(facts));
  }

  /** A generator or an async function is called from outside itself. */
  begin(...facts: CallFacts): void {
    this.untraced.push(this.callEvent(facts));
  }

  /** Such a function calls itself. */
  recurse(): void {
    this.untracedRecursions++;
    this.recursedAt ??= this.events.length;
  }

  /** A cached function has called itself. If the cache has answered each time so far, that is all that shows of it. */
  recall(): void {
    if (this.recursive.size === 0) this.recurse();
  }

  return(line: number, value: string, items?: string): void {
    if (this.leave()) this.note({ kind: "return", line, value: shortened(value), items });
  }

  raise(line: number, error: string): void {
    // Where a recursion overflows, the calls stay open to show it.
    if (this.leave() && !this.cut) this.note({ kind: "return", line, error: shortened(error) });
  }

  /** The running call's variables have changed. They go with the next event. */
  set(variables: readonly string[]): void {
    if (this.takesVariables && this.open[this.open.length - 1] !== UNNOTED)
      this.variables = allShortened(variables);
  }

  details(flows: readonly Flow[], spelling: Spelling): void {
    this.notes = new DetailRecorder(flows, spelling);
  }

  detail(note: Note): void {
    if (this.over) throw new Halt();
    if (!this.notes || (!this.late && !this.cut && this.notes.add(note, this.events.length))) return;
    this.notes.isCut = true;
    this.halt();
  }

  /** `before` has heard the program's own lines. The test keeps the pens and the modes that they set. */
  test(before?: Recorder): void {
    this.tested = true;
    this.turtles = before?.turtles && new TurtleRecorder(before.turtles.world);
    this.turtles?.world.begin(this.job.heading ?? 0);
    this.onProgress?.({ tested: true });
  }

  answer(returned: Answer, changed?: Answer): void {
    const short = ({ text, data }: Answer): Answer => ({ text: shortened(text), data });
    this.result = { ...short(returned), changed: changed && short(changed) };
  }

  effect(name: EffectName, values: readonly string[], line: number): void {
    const given = values.map(bareWord);
    const args = EFFECTS[name](given);
    if (!args) this.halt({ kind: "bad-effect", name, args: given.join(", ").slice(0, 60), line });
    this.count("moves", line);
    this.note({ kind: "effect", name, args, line });
  }

  /** Gives the turtle's reply. Before a test's call, nothing is drawn and nothing can go wrong. */
  turtle([turtle, ...rest]: Command, line: number): unknown {
    const counts = !this.job.test || this.tested;
    if (!this.turtles) this.onProgress?.({ isLong: true });
    this.turtles ??= new TurtleRecorder(new World(LIMITS.strokes, counts ? this.job.heading : undefined));
    const { reply, failure } = this.turtles.obey([turtle ?? undefined, ...rest], line, (event, replaces) => {
      if (replaces && replaces === this.events[this.events.length - 1] && this.cut?.at !== this.events.length)
        this.events.pop();
      if (counts) this.note(event);
    });
    return failure && counts ? this.halt(failure) : reply;
  }

  /** `isAside` is for the error stream, and for a prompt. */
  print(text: string, line: number, isAside?: boolean): void {
    const { judged } = this.job;
    if (judged && !isAside && !this.over) {
      if (this.stdout.length + text.length > LIMITS.characters + judged.room)
        this.halt({ kind: "limit", limit: "characters", line });
      this.stdout += text;
    }
    if (!this.hasRoomFor(text)) return;
    this.count("prints", line);
    this.show(text, line);
    this.note({ kind: "print", text, printed: this.output.length, line });
  }

  list(id: number, items: Items | undefined, line: number): void {
    this.counts.lists++;
    this.note({ kind: "list", id, items: this.wants.lists ? items : undefined, line });
  }

  label(id: number, path: readonly string[]): void {
    this.labels[id] = [...new Set([...(this.labels[id] ?? []), ...path])].slice(0, MOST_LABELS);
  }

  put(id: number, at: number, value: number, line: number): void {
    if (++this.counts.lists < MOST_LIST_EVENTS) this.note({ kind: "put", id, at, value, line });
  }

  keep(text: string, line: number): void {
    this.note({ kind: "keep", text, line });
  }

  /** With no line, the longest loop so far has ended. */
  loop(line: number | undefined, turns: number): void {
    if (line !== undefined && turns <= this.counts.turns) return;
    this.counts.turns = turns;
    if (line !== this.longLoop) this.onProgress?.({ longLoop: line });
    this.longLoop = line;
  }

  /** The next answer to a question. Where there is none, any run but that of a judged program ends. */
  ask(prompt: string, line: number): string | undefined {
    if (this.hasRoomFor(prompt)) this.show(prompt.slice(0, 500), line);
    return this.readLine(line) ?? (this.readsFile ? undefined : this.runOutOfInput());
  }

  /** The program has asked for something else than its input holds. A judge's program goes on, as it would there. */
  misread(): void {
    if (!this.readsFile) this.runOutOfInput();
  }

  /** A question whose answer the program throws away only waits for Enter. In a file of input, it skips a line. */
  pause(prompt: string, line: number): void {
    if (this.readsFile) return void this.ask(prompt, line);
    this.count("prints", line);
    this.show(`${prompt.slice(0, 500)}\n`, line);
    this.note({ kind: "input", printed: this.output.length, line });
  }

  /** The next line of standard input, or undefined at its end. */
  readLine(line: number): string | undefined {
    const answer = this.job.answers?.[this.counts.answers];
    if (answer === undefined)
      return ++this.counts.ends > MOST_ENDS && !this.readsFile ? this.runOutOfInput() : undefined;
    if (++this.counts.answers < 20) this.onProgress?.({ answers: this.taken() });
    if (!this.hasRoomFor(`${answer}\n`)) return answer;
    this.show(`${answer}\n`, line);
    this.note({ kind: "input", printed: this.output.length, line });
    return answer;
  }

  /** Asking for each of 100,000 lines is slow, so an engine takes all those that the trace has no room for. */
  readRest(): readonly string[] {
    const rest = this.job.answers?.slice(this.counts.answers) ?? [];
    this.counts.answers += rest.length;
    return rest;
  }

  /** Ends the run as the program's own `exit` does. */
  exit(): never {
    return this.halt();
  }

  end(failure?: Failure): void {
    if (this.over) return;
    const rest =
      !failure &&
      this.events[this.events.length - 1]?.kind === "return" &&
      this.open.length === 0 &&
      this.turtles?.rest();
    if (rest) this.events.push(rest);
    this.over = true;
    this.onEnd({
      events: this.events,
      output: this.output,
      stdout: this.job.judged && this.stdout,
      isAbridged: this.isAbridged || undefined,
      answers: this.taken(),
      ranOutOfInput: this.ranOutOfInput,
      metEnd: this.counts.ends > 0 || undefined,
      syntax: this.syntax,
      labels: this.labels,
      untraced: this.untraced,
      untracedRecursions: this.untracedRecursions,
      recursed: this.recursedAt !== undefined,
      longLoop: this.longLoop,
      cut: this.cut,
      tested: this.tested,
      result: this.result,
      detail: this.notes && { ...this.notes, isCut: this.notes.isCut || failure?.kind === "limit" },
      failure,
      hazard: this.hazard,
      lacksSetUp: this.lacksSetUp || undefined,
    });
  }

  /** A large drawing is wanted soon, and the detail has the variables of its first part anyway. */
  private get takesVariables(): boolean {
    return !this.cut && (this.turtles?.count ?? 0) < MOST_EFFECTS_WITH_VARIABLES;
  }

  private get readsFile(): boolean {
    return this.job.judged !== undefined && !this.job.test;
  }

  /** A brief run waits for the recursion to begin, if the program can have one. Stand-ins need every call. */
  private hasSeenEnough(): boolean {
    if (this.job.standIns || this.events.length - (this.recursedAt ?? 0) <= (this.job.brief ?? Infinity))
      return false;
    this.canRecurse ??= mayRecurse(this.syntax);
    return this.recursedAt !== undefined || !this.canRecurse;
  }

  /** Notes no more calls. A small test ends at a limit, since its answer would come with no trace to show. */
  private cutShort(by: NonNullable<Run["cut"]>["by"]): void {
    this.cut ??= { at: this.events.length, by };
    if (this.job.test && !this.job.judged && by !== "seconds") this.halt({ kind: "limit", limit: by });
  }

  /** Whether the trace takes more of what is read and printed. Only a judged run can go on without that. */
  private hasRoomFor(text: string): boolean {
    if (this.over) throw new Halt();
    const { judged, brief } = this.job;
    if (!judged || this.isTerminalFull) return !judged;
    const used = this.counts.prints + this.counts.answers;
    this.isTerminalFull =
      used >= (brief ?? LIMITS.prints) || this.output.length + text.length > LIMITS.characters;
    if (this.isTerminalFull && brief) this.isAbridged = true;
    else if (this.isTerminalFull) this.cutShort("prints");
    return !this.isTerminalFull;
  }

  private taken(): readonly string[] {
    return this.job.answers?.slice(0, this.counts.answers) ?? [];
  }

  private count(limit: "prints" | "moves", line: number): void {
    if (++this.counts[limit] > LIMITS[limit]) this.halt({ kind: "limit", limit, line });
  }

  private callEvent([which, line, values, self, lists]: CallFacts): CallEvent {
    return {
      kind: "call",
      definition: this.syntax.definitions[which] as Definition,
      values: allShortened(values),
      args: this.job.watchesLists ? values.map(bareWord) : NO_ARGS,
      self: self && [self[0], shortened(self[1])],
      argumentsId: this.argumentsIds.of(which, self?.[0], values),
      lists,
      line,
    };
  }

  /** A function that a recursion calls, and that is no part of it. Its calls have a limit of their own. */
  private isHelper(which: number): boolean {
    const { selfCalls = [] } = this.syntax.definitions[which] ?? {};
    return (
      this.recursedAt !== undefined &&
      selfCalls.length === 0 &&
      !this.recursive.has(which) &&
      this.open.length > 0
    );
  }

  /** Whether the call that ends was noted. */
  private leave(): boolean {
    if (this.unnoted > 0) {
      this.unnoted--;
      return false;
    }
    const which = this.open.pop() ?? 0;
    if (which === UNNOTED) return false;
    this.running[which] = (this.running[which] ?? 1) - 1;
    return true;
  }

  private runOutOfInput(): never {
    this.ranOutOfInput = true;
    return this.halt();
  }

  private show(text: string, line: number): void {
    if (this.over) throw new Halt();
    if (this.output.length + text.length > LIMITS.characters)
      this.halt({ kind: "limit", limit: "characters", line });
    if (this.output.length < 2000) this.onProgress?.({ output: (this.output + text).slice(0, 4000) });
    this.output += text;
  }

  private note(event: RunEvent): void {
    if (this.over) throw new Halt();
    if (this.variables) (event as { variables?: readonly string[] }).variables = this.variables;
    if (this.events.push(event) === MANY_EVENTS && isPlain(this.syntax)) this.onProgress?.({ isLong: true });
    this.variables = undefined;
  }

  private halt(failure?: Failure): never {
    this.end(failure);
    throw new Halt();
  }
}
