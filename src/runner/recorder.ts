import { type Failure, LIMITS, type Run, type RunEvent } from "./run.ts";

/** Past this many calls the run goes on, but its calls are no longer noted. */
const MOST_CALLS = 70_000;
const PEG_PROMPTS = [
  /source|start|from|起|源/i,
  /aux|spare|help|temp|via|mid|中|辅/i,
  /dest|target|goal|\bto\b|\bend\b|目|终/i,
];
const SIZE_PROMPT = /how many|number|数|几|多少/i;

/** Thrown through the program once its run is over. */
export class Halt extends Error {}

/** Notes what a program does and holds it to the limits, whatever engine runs it. */
export class Recorder {
  functions: readonly string[] = [];
  private readonly events: RunEvent[] = [];
  private readonly prompts: string[] = [];
  private readonly counts = { calls: 0, depth: 0, prints: 0, moves: 0 };
  private output = "";
  private askedSize = false;
  private over = false;

  /** `onEnd` is called once, the moment the run is over, so a program that catches `Halt` changes nothing. */
  constructor(
    private readonly disks: number,
    private readonly onEnd: (run: Run) => void,
    private readonly onOutput?: (text: string) => void,
  ) {}

  /** Returns false where the call is not noted; its return must then not be reported. */
  call(
    name: string,
    params: readonly string[],
    args: readonly string[],
    line: number,
    startLine: number,
  ): boolean {
    if (++this.counts.calls > MOST_CALLS) return false;
    if (++this.counts.depth > LIMITS.depth) this.halt({ kind: "limit", limit: "depth", line });
    this.note({
      kind: "call",
      name: name.slice(0, 40),
      params,
      args: args.map((arg) => (arg.length > 24 ? `${arg.slice(0, 23)}…` : arg)),
      line,
      startLine,
    });
    return true;
  }

  return(line: number): void {
    this.counts.depth--;
    if (!this.over) this.note({ kind: "return", line });
  }

  /** The provided `move(from, to)`. A disk number before the pegs is allowed. */
  move(args: readonly string[], line: number): void {
    const pegs = args.length === 3 && /^\d+$/.test(args[0] as string) ? args.slice(1) : args;
    const [from = "", to = ""] = pegs;
    if (pegs.length !== 2 || !/^(?:[0-3]{2}|\p{L}{2,40})$/u.test(from + to) || !from || !to)
      this.halt({ kind: "bad-move", args: args.join(", ").slice(0, 60), line });
    if (++this.counts.moves > LIMITS.moves) this.halt({ kind: "limit", limit: "moves", line });
    this.note({ kind: "move", from, to, line });
  }

  print(text: string, line: number): void {
    if (++this.counts.prints > LIMITS.prints) this.halt({ kind: "limit", limit: "prints", line });
    if (this.output.length + text.length > LIMITS.characters)
      this.halt({ kind: "limit", limit: "characters", line });
    this.note({ kind: "print", text, line });
    this.show(text);
  }

  /** Answers `input()` and `prompt()`: the disk count once, peg names where asked, and then the input ends.
   * `fields` is how many values the program splits the answer into. */
  input(prompt: string, fields = 1): string {
    const repeated = prompt !== "" && this.prompts.includes(prompt);
    if (repeated || this.prompts.length > 5) this.halt();
    const named = SIZE_PROMPT.test(prompt) ? -1 : PEG_PROMPTS.findIndex((words) => words.test(prompt));
    const waits = /press|按|回车/i.test(prompt) && !SIZE_PROMPT.test(prompt);
    const isSize = !this.askedSize && !waits && fields !== 3 && (named < 0 || /dis[kc]|盘/i.test(prompt));
    const pegs = fields > 1 ? "A B C" : "ABC".charAt(named < 0 ? this.prompts.length - 1 : named);
    const answer = isSize ? `${this.disks}${fields === 4 ? ` ${pegs}` : ""}` : waits ? "" : pegs;
    this.askedSize ||= isSize;
    this.prompts.push(prompt);
    this.show(`${prompt.slice(0, 500)}${answer}\n`);
    return answer;
  }

  end(failure?: Failure): void {
    if (this.over) return;
    this.over = true;
    const { events, output, askedSize, functions } = this;
    this.onEnd({ events, output, askedSize, functions, failure });
  }

  private show(text: string): void {
    if (this.output.length < 2000) this.onOutput?.(text.slice(0, 2000));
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
