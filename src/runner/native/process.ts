// One run of a compiled program.

import type { EffectName } from "../effects.ts";
import type { Host } from "../engine.ts";
import { Halt, type Recorder } from "../recorder.ts";
import type { Failure, Job } from "../run.ts";
import { NOTHING } from "../values.ts";
import { Arguments, Unfit } from "./arguments.ts";
import { Bounds } from "./bounds.ts";
import { type Build, type Hooked, plainName } from "./build.ts";
import { Fault, fail, failAtNull, failureOfTrap, sanitizers } from "./faults.ts";
import { Follower, SPELLING } from "./follower.ts";
import { type Hooks, NULL_PAGE, STACK_BYTES, UNSET_BYTE } from "./hooks.ts";
import { Lists } from "./lists.ts";
import { Loops } from "./loops.ts";
import { Memory } from "./memory.ts";
import type { Purpose } from "./rewriter.ts";
import { hidden, numberSeen, type Seen, Seer, textSeen } from "./seeing.ts";
import { type Frame, Stack } from "./stack.ts";
import type { Defined } from "./syntax.ts";
import { type Surroundings, Terminal } from "./terminal.ts";
import { Writer } from "./writing.ts";

/** The turns of loops and the calls between two looks at the clock. */
const FUEL = 50_000;
const NOT_SUPPORTED = 52;

/** The program has called `exit`, or we have seen enough of it. */
export class Exit extends Error {}

type Exported = (...args: (number | bigint)[]) => number | bigint | undefined;

export class Process implements Surroundings {
  readonly memory: Memory;
  readonly stack: Stack;
  readonly seer: Seer;
  readonly writer: Writer;
  readonly terminal = new Terminal(this);
  follower: Follower | undefined;
  /** While the program's own lines prepare a test, they leave no trace, and this is asked about each call and tick. */
  guard: ((called?: Frame) => void) | undefined;
  /** What the last call returned. */
  returned: Seen | undefined;
  private readonly exports: WebAssembly.Exports;
  private readonly purpose: Purpose;
  private readonly hooked: Hooked;
  private readonly bounds: Bounds;
  private readonly loops = new Loops(this);
  private readonly counts: number[] = [];
  /** The places of the arguments of the call that is about to begin. */
  private placed: Frame["placed"] = {};
  private hasFallen = false;
  private noted = 0;
  private lists: Lists | undefined;

  constructor(
    readonly build: Build,
    private readonly job: Job,
    private readonly host: Host,
  ) {
    const watches = job.watchesLists && build.hasLists;
    this.purpose = job.standIns ? "stand-ins" : job.detail ? "detail" : watches ? "lines" : "plain";
    this.hooked = build.hooked(this.purpose);
    this.exports = new WebAssembly.Instance(this.hooked.module, this.imports()).exports;
    this.memory = new Memory(this.exports.memory as WebAssembly.Memory, this.global("__heap_base").value);
    this.stack = new Stack(build.program, this.memory, STACK_BYTES);
    this.seer = new Seer(this.memory, this.stack, STACK_BYTES);
    this.writer = new Writer(this.seer);
    this.bounds = new Bounds(this.stack, this.memory, build.spots.movesBack.size > 0);
    this.global("@isTracing").value = 1;
  }

  get recorder(): Recorder {
    return this.host.wire.recorder;
  }

  get reads(): Build["reads"] {
    return this.build.reads;
  }

  get line(): number {
    return this.global("@site").value >> 1;
  }

  look(): void {
    this.follower?.look();
    this.lists?.look();
  }

  exported(name: string): Exported | undefined {
    return this.exports[name] as Exported | undefined;
  }

  newArguments(): Arguments {
    const allocate = this.exported("allocate") as Exported;
    return new Arguments(this.memory, (size) => Number(allocate(size)), this.follower?.shadow);
  }

  /** From here on, the run is traced afresh. */
  begin(): void {
    this.terminal.reset();
    [this.guard, this.stack.frames.length, this.counts.length, this.global("@site").value] = [
      undefined,
      0,
      0,
      0,
    ];
    this.bounds.forget();
    // The library reads such a number into a `long` without a word.
    const { longLine: line } = this.build;
    if (
      line &&
      this.job.answers?.some((text) => text.match(/\d{10,}/g)?.some((digits) => Number(digits) >= 2 ** 31))
    )
      this.recorder.suspect({ kind: "overflow", name: "long", line });
    if (this.purpose === "lines") this.lists = new Lists(this, this.build.program.globals);
    if (!this.job.detail) return;
    this.recorder.details(this.build.flows(), SPELLING);
    this.exported("follow")?.();
    this.follower = new Follower(
      this.memory,
      this.stack,
      this.seer,
      (note) => this.recorder.detail(note),
      this.build.program.globals,
    );
  }

  main(): void {
    const which = this.build.defined.findIndex(({ definition }) => definition.name === "main");
    const given = this.newArguments();
    this.exported("_initialize")?.();
    const names = given.zeroed(8);
    this.memory.view.setUint32(names, given.zeroed(1), true);
    this.global("@site").value = 0;
    this.exported(`@${which}`)?.(1, names);
  }

  /** Destroys the globals. That is no part of the trace, which ends with them as `main` left them. */
  finish(): void {
    this.terminal.flush();
    this.look();
    [this.guard, this.follower, this.lists] = [() => {}, undefined, undefined];
    this.exported("finish")?.();
  }

  /** Runs some of the program, and tells how it went wrong. An error ends each open call, as it does in other languages. */
  attempt(work: () => void): Failure | undefined {
    try {
      try {
        work();
      } catch (error) {
        if (!(error instanceof Exit)) throw error;
      }
      this.terminal.flush();
      this.look();
      return undefined;
    } catch (error) {
      if (error instanceof Halt || error instanceof Unfit) return undefined;
      const found = failureOfTrap(error, this.terminal.complaint, this.build.catches);
      const failure = { ...found, line: found.line ?? (this.line || undefined) } as Failure;
      if (!this.guard) this.attempt(() => this.unwind(failure));
      return failure;
    }
  }

  private unwind(failure: Failure): void {
    this.terminal.flush();
    let line = failure.line ?? 0;
    for (let frame = this.stack.top; frame && "message" in failure; frame = this.stack.top) {
      this.follower?.leave(undefined);
      if (frame.isNoted) this.recorder.raise(line, failure.message);
      line = frame.from;
      this.stack.frames.pop();
    }
  }

  private global(name: string): WebAssembly.Global {
    return this.exports[name] as WebAssembly.Global;
  }

  private enter(which: number, address: number, site: number, firstArgument: number): number {
    const defined = this.build.defined[which] as Defined;
    const isNoted = !this.guard && this.recorder.takesCalls;
    if (isNoted) this.terminal.flush();
    const { routine, definition, defaults } = defined;
    const frame = {
      routine,
      definition,
      defaults,
      which,
      address,
      from: site >> 1,
      firstArgument,
      isNoted,
      placed: this.placed,
    };
    this.placed = {};
    this.guard?.(frame);
    this.stack.frames.push(frame);
    this.counts[which] = (this.counts[which] ?? 0) + 1;
    if (!isNoted) return Number(this.guard !== undefined);
    this.follower?.enter(frame);
    const values = routine.params.map((param) => {
      const place = this.stack.placeOf(param, frame);
      return place ? this.writer.label(this.seer.see(place)) : hidden(param.type.name).text;
    });
    // Writing values takes time that no fuel counts.
    if (++this.noted % 64 === 0) this.host.isOverdue();
    this.recorder.call(
      which,
      frame.from,
      values,
      undefined,
      this.lists?.enter(frame, this.counts[which] === 1),
    );
    return 1;
  }

  private resultOf({ routine, firstArgument }: Frame, result: number, longResult: bigint): Seen | undefined {
    const { returns: type, body } = routine;
    const [direct] = this.build.program.module.signatures[body.index]?.results ?? [];
    if (type.kind === "nothing" || this.hasFallen) return undefined;
    if (direct === undefined) return this.seer.see({ type, address: firstArgument });
    if (type.kind === "pointer") return this.seer.pointer(type.to, result >>> 0);
    if (type.kind === "reference") return this.seer.see({ type: type.to, address: result >>> 0 });
    if (type.kind === "record" || type.kind === "other") return hidden(type.name);
    return numberSeen(type, type.kind === "int" && type.size === 8 ? longResult : result);
  }

  private leave(line: number, result: number, longResult: bigint): void {
    const frame = this.stack.top as Frame;
    const { definition, routine, isNoted, which } = frame;
    if (isNoted) {
      this.terminal.flush();
      this.lists?.leave();
      this.returned = this.resultOf(frame, result, longResult);
      this.follower?.leave(this.returned);
      const text = this.returned ? this.writer.label(this.returned) : NOTHING;
      const items =
        this.job.watchesLists && this.counts[which] === 1 && this.returned
          ? this.itemsOf(this.returned)
          : undefined;
      this.recorder.return(this.hasFallen ? routine.lastLine : line || definition.line, text, items);
    }
    this.hasFallen = false;
    this.counts[which] = (this.counts[which] ?? 1) - 1;
    this.stack.frames.pop();
    this.bounds.forget();
  }

  /** A tower's moves may be returned, as texts or pairs. */
  private itemsOf(returned: Seen): string | undefined {
    const data = this.writer.data(returned);
    if (typeof data === "string") return data.includes("\n") ? data.trim() : "";
    if (!Array.isArray(data) || data.some((item) => typeof item === "number")) return undefined;
    return data.map((item) => (typeof item === "string" ? item : JSON.stringify(item))).join("\n");
  }

  /** That does no harm until its caller uses the result. */
  private fell(which: number, how: number): void {
    const [site, wasEntered] = [how >> 1, how % 2 === 1];
    this.hasFallen = wasEntered;
    if (site % 2 === 0) return;
    if (wasEntered) this.leave(0, 0, 0n);
    if (site === 1) throw new Exit();
    fail(`no return value: ${this.build.defined[which]?.definition.name} ended without one`, site >> 1);
  }

  private standIn(which: number, address: number): number {
    const { returns: type } = (this.build.defined[which] as Defined).routine;
    const { value = [] } = this.job.standIns?.[which] ?? {};
    const given = this.newArguments();
    if (type.kind === "record") this.memory.bytes.fill(0, address, address + type.size);
    try {
      if (type.kind === "record") given.write({ type, address }, value);
      return type.kind === "record" || type.kind === "nothing" ? 0 : Number(given.pass(type, value));
    } catch (error) {
      if (error instanceof Unfit) return 0;
      throw error;
    }
  }

  private fresh(address: number, length: number): void {
    if (length <= 0) return;
    if (address < NULL_PAGE) throw new Fault({ kind: "limit", limit: "megabytes" });
    if (this.stack.holds(address)) this.memory.bytes.fill(UNSET_BYTE, address, address + length);
    this.follower?.shadow.unset(address, length);
  }

  private hooks(): Hooks {
    return {
      enter: (which, address, site, first) => this.enter(which, address, site, first),
      leave: (line, result, longResult) => this.leave(line, result, longResult),
      line: (step) => {
        const next = this.hooked.steps[step];
        if (next?.line !== this.terminal.waitingLine) this.terminal.flush();
        if (++this.noted % 64 === 0) this.host.isOverdue();
        if (next) this.follower?.line(next);
        this.lists?.look();
      },
      place: (local, address) => {
        (local < 0 ? this.placed : (this.stack.top as Frame).placed)[local < 0 ? ~local : local] = address;
      },
      tick: () => {
        this.guard?.();
        this.loops.tick();
        if (this.host.isOverdue()) throw new Exit();
        return FUEL;
      },
      loop: (line, turns) => this.loops.turned(line, turns),
      null: failAtNull,
      within: (address, base, size) => this.bounds.check(address, base, size),
      text: (address) => this.bounds.checkText(address),
      narrowed: (value) => {
        const { line } = this;
        const held = this.build.spots.longCasts.get(line)?.isSigned ? BigInt.asIntN : BigInt.asUintN;
        if (held(32, value) !== value) this.recorder.suspect({ kind: "overflow", name: "long", line });
      },
      unset: (suspect) =>
        this.recorder.suspect({
          kind: "unset",
          name: this.hooked.suspects[suspect]?.name ?? "",
          line: this.line,
        }),
      fell: (which, how) => this.fell(which, how),
      overflow: () => {
        const isDeep = this.counts.some((count) => count > 3) || !this.recorder.takesCalls;
        throw new Fault(
          isDeep
            ? { kind: "limit", limit: "depth" }
            : { kind: "runtime", message: "stack overflow: the local variables are too large" },
        );
      },
      fresh: (address, length) => this.fresh(address, length),
      wrote: (address, length) => this.follower?.shadow.wrote(address, length),
      copied: (to, from, length) => this.follower?.shadow.copied(to, from, length),
      isInner: (which) =>
        Number(!this.guard && Boolean(this.counts[which]) && which in (this.job.standIns ?? {})),
      standIn: (which, address) => this.standIn(which, address),
      large: (address, length) => this.memory.noteLarge(address, length),
      freed: (address) => this.follower?.freed(address),
      exhausted: () => {
        throw new Fault({ kind: "limit", limit: "megabytes" });
      },
      scanning: (isOn, lack) => this.terminal.scanning(isOn > 0, lack),
      pauses: () => Number(this.reads.pauses.has(this.line)),
      file: (address, isRead) => {
        const name = this.memory.wholeText(address);
        const descriptor = this.terminal.descriptorOf(name, isRead > 0);
        if (descriptor === undefined) throw new Fault({ kind: "not-offered", name: name.slice(0, 60) });
        return descriptor;
      },
    };
  }

  /** The program has declared it as it liked, so a peg comes as a character, a small number or a text. */
  private effect(name: EffectName, args: readonly number[]): void {
    if (this.guard) return;
    const texts = args.map((arg) =>
      arg < 32
        ? String(arg)
        : textSeen(arg < 128 ? String.fromCharCode(arg) : this.memory.wholeText(arg)).text,
    );
    this.terminal.flush();
    this.look();
    this.recorder.effect(name, texts, this.line);
  }

  private imports(): WebAssembly.Imports {
    const known: Record<string, object> = {
      hanoi: this.hooks(),
      env: sanitizers(
        () => this.memory,
        (hazard) => this.recorder.suspect(hazard),
        this.build.spots,
      ),
      wasi_snapshot_preview1: {
        ...this.terminal.system(this.job.seed ?? Math.floor(Math.random() * 2 ** 31)),
        proc_exit() {
          throw new Exit();
        },
      },
    };
    const imports: Record<string, WebAssembly.ModuleImports> = {};
    for (const { from, name } of this.build.program.module.imports) {
      const missing = (...args: number[]): number => {
        if (name.startsWith("__cxa")) throw new Fault({ kind: "platform", what: "exceptions" });
        if (from === "env" && plainName(name) === "move") this.effect("move", args);
        else if (from === "env") throw new Fault({ kind: "not-offered", name: plainName(name) });
        return NOT_SUPPORTED;
      };
      imports[from] = { ...imports[from], [name]: Reflect.get(known[from] ?? {}, name) ?? missing };
    }
    return imports;
  }
}
