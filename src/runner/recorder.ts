import {
  type CallEvent,
  type Definition,
  type Failure,
  LIMITS,
  type Progress,
  type Run,
  type RunEvent,
} from "./run.ts";

/** Past these the run goes on, but no more of the kind are noted. */
const [MOST_CALLS, MOST_LIST_EVENTS, MOST_LABELS] = [70_000, 140_000, 12];
/** A program that is told so often that its input has ended is waiting for more. */
const MOST_ENDS = 20;

/** Thrown through the program once its run is over. */
export class Halt extends Error {}

/** Notes what a program does and holds it to the limits, whatever engine runs it. */
export class Recorder {
  definitions: readonly Definition[] = [];
  /** An engine sets this for generators and async functions, whose calls are not noted. */
  recursed = false;
  private readonly events: RunEvent[] = [];
  private readonly labels: Record<number, string[]> = {};
  private readonly untraced: CallEvent[] = [];
  private readonly open: string[] = [];
  private readonly counts = { calls: 0, prints: 0, moves: 0, lists: 0, answers: 0, ends: 0, turns: 0 };
  private output = "";
  private longLoop: number | undefined;
  private starved = false;
  private over = false;

  /** `onEnd` is called once, the moment the run is over, so a program that catches `Halt` changes nothing. */
  constructor(
    private readonly answers: readonly string[],
    private readonly onEnd: (run: Run) => void,
    private readonly onProgress?: (progress: Progress) => void,
  ) {}

  /** Returns false where the call is not noted; its return must then not be reported. */
  call(call: Omit<CallEvent, "kind">): boolean {
    if (++this.counts.calls > MOST_CALLS) return false;
    if (this.open.length >= LIMITS.depth) this.halt({ kind: "limit", limit: "depth", line: call.line });
    const key = `${call.startLine} ${call.name}`;
    this.recursed ||= this.open.includes(key);
    this.open.push(key);
    this.note({
      kind: "call",
      ...call,
      name: call.name.slice(0, 40),
      args: call.args.map((arg) => (arg.length > 24 ? `${arg.slice(0, 23)}…` : arg)),
    });
    return true;
  }

  begin(call: Omit<CallEvent, "kind">): void {
    this.untraced.push({ kind: "call", ...call });
  }

  return(line: number, items?: string): void {
    this.open.pop();
    if (!this.over) this.note({ kind: "return", line, items });
  }

  /** The provided `move(from, to)`. A disk number before the pegs is allowed. */
  move(args: readonly string[], line: number): void {
    const pegs = args.length === 3 && /^\d+$/.test(args[0] as string) ? args.slice(1) : args;
    const [from = "", to = ""] = pegs;
    const alike = [/^\d$/, /^(?!None$|undefined$|null$|NaN$)\p{L}[\p{L}\d _-]{0,19}$/u].some(
      (name) => name.test(from) && name.test(to),
    );
    if (pegs.length !== 2 || !alike)
      this.halt({ kind: "bad-move", args: args.join(", ").slice(0, 60), line });
    if (++this.counts.moves > LIMITS.moves) this.halt({ kind: "limit", limit: "moves", line });
    this.note({ kind: "move", from, to, line });
  }

  print(text: string, line: number): void {
    if (++this.counts.prints > LIMITS.prints) this.halt({ kind: "limit", limit: "prints", line });
    this.show(text, line);
    this.note({ kind: "print", text, line });
  }

  /** Returns false once lists are watched no longer. */
  list(id: number, items: readonly number[] | undefined, line: number): boolean {
    const watching = ++this.counts.lists < MOST_LIST_EVENTS;
    this.note({ kind: "list", id, items: watching ? items : undefined, line });
    return watching;
  }

  label(id: number, path: readonly string[]): void {
    this.labels[id] = [...new Set([...(this.labels[id] ?? []), ...path])].slice(0, MOST_LABELS);
  }

  keep(line: number): void {
    this.note({ kind: "keep", line });
  }

  loop(line: number, turns: number): void {
    if (turns <= this.counts.turns) return;
    this.counts.turns = turns;
    if (line !== this.longLoop) this.onProgress?.({ longLoop: line });
    this.longLoop = line;
  }

  /** The next answer to a question. The run ends where there is none. */
  ask(prompt: string, line: number): string {
    this.show(prompt.slice(0, 500), line);
    return this.readLine(line) ?? this.starve();
  }

  /** A question whose answer the program throws away only waits for Enter. */
  pause(prompt: string, line: number): void {
    if (++this.counts.prints > LIMITS.prints) this.halt({ kind: "limit", limit: "prints", line });
    this.show(`${prompt.slice(0, 500)}\n`, line);
    this.note({ kind: "input", line });
  }

  /** The next line of standard input, or undefined at its end. */
  readLine(line: number): string | undefined {
    const answer = this.answers[this.counts.answers];
    if (answer === undefined) return ++this.counts.ends > MOST_ENDS ? this.starve() : undefined;
    this.note({ kind: "input", line });
    if (++this.counts.answers < 20)
      this.onProgress?.({ answers: this.answers.slice(0, this.counts.answers) });
    this.show(`${answer}\n`, line);
    return answer;
  }

  /** Ends the run as the program's own `exit` does. */
  exit(): never {
    return this.halt();
  }

  end(failure?: Failure): void {
    if (this.over) return;
    this.over = true;
    const { events, output, starved, definitions, labels, untraced, recursed, longLoop } = this;
    const answers = this.answers.slice(0, this.counts.answers);
    this.onEnd({
      events,
      output,
      answers,
      starved,
      definitions,
      labels,
      untraced,
      recursed,
      longLoop,
      failure,
    });
  }

  private starve(): never {
    this.starved = true;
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
    this.events.push(event);
  }

  private halt(failure?: Failure): never {
    this.end(failure);
    throw new Halt();
  }
}
