// Finds a program's short vectors and stacks of whole numbers, which may be a tower's pegs, and reports their changes.
import type { Recorder } from "../recorder.ts";
import type { Variable } from "./program.ts";
import { type Compound, isCompound, type Seen, type Seer } from "./seeing.ts";
import type { Frame, Place, Stack } from "./stack.ts";

const [LONGEST, MOST_LISTS, MOST_SCANS, DEPTH, WIDTH] = [16, 100, 40, 4, 12];

interface Watched {
  readonly id: number;
  readonly place: Place;
  length: number;
}

function isPile({ kind, place: { type } }: Compound): boolean {
  return kind === "list" && type.kind === "record" && type.of[0]?.kind === "int";
}

export class Lists {
  private watched: Watched[] = [];
  private count = 0;
  private scans = 0;

  constructor(
    private readonly around: {
      readonly seer: Seer;
      readonly stack: Stack;
      readonly recorder: Recorder;
      readonly line: number;
    },
    private readonly globals: readonly Variable[],
  ) {}

  /** Gives the list that each argument is or holds. One that is passed by value is a copy, and no peg. */
  enter(frame: Frame, isOutermost: boolean): number[] | undefined {
    const { stack } = this.around;
    const isNew = isOutermost && ++this.scans <= MOST_SCANS;
    const find = (variable: Variable, holder?: Frame): number[] => {
      const place = stack.placeOf(variable, holder);
      return place ? this.scan(this.around.seer.see(place), [variable.name], isNew) : [];
    };
    this.look();
    if (isNew) {
      for (const variable of this.globals) find(variable);
      for (const outer of stack.frames.slice(0, -1))
        for (const variable of [...outer.routine.locals, ...(outer.routine.self ? [outer.routine.self] : [])])
          find(variable, outer);
      if (frame.routine.self) find(frame.routine.self, frame);
    }
    const found = frame.routine.params.map((param) =>
      /pointer|reference/.test(param.type.kind) ? find(param, frame) : [],
    );
    return found.some(({ length }) => length === 1)
      ? found.map(([id = 0, other]) => (other ? 0 : id))
      : undefined;
  }

  /** The lists among its own variables have been destroyed. */
  leave(): void {
    const { stack } = this.around;
    const callers = stack.frames[stack.frames.length - 2]?.address ?? Infinity;
    this.watched = this.watched.filter(
      ({ place: { address } }) => !stack.holds(address) || address >= callers,
    );
    this.look();
  }

  /** A disk is told to leave its list before it is told to arrive. */
  look(): void {
    const { seer, recorder, line } = this.around;
    const changes = this.watched.flatMap((one) => {
      const seen = seer.see(one.place);
      return isCompound(seen) && seen.count !== one.length
        ? { one, seen, growth: seen.count - one.length }
        : [];
    });
    for (const { one, seen } of changes.sort((first, other) => first.growth - other.growth)) {
      const items = recorder.wants.lists ? this.itemsOf(seen) : undefined;
      one.length = seen.count;
      recorder.list(one.id, items, line);
      if (!items) this.watched = this.watched.filter((other) => other !== one);
    }
  }

  private itemsOf(seen: Compound): number[] | undefined {
    const items = seen
      .parts(LONGEST)
      .map((part) => (this.around.seer.see(part) as { data?: unknown }).data as number);
    return seen.count <= LONGEST && items.every((item) => item >= 0 && item < 1000) ? items : undefined;
  }

  private scan(seen: Seen, path: readonly string[], isNew: boolean): number[] {
    if (!isCompound(seen)) return [];
    const { seer, recorder, line } = this.around;
    if (!isPile(seen)) {
      const parts = path.length < DEPTH && seen.count <= WIDTH ? seen.parts(WIDTH) : [];
      const keyOf = (at: number): string =>
        seen.names?.[at] ??
        String(seen.kind === "dict" ? (seer.see(parts[at - 1] ?? false) as { data?: unknown }).data : at);
      return parts.flatMap((part, at) => this.scan(seer.see(part), [...path, keyOf(at)], isNew));
    }
    let id = this.watched.find(({ place }) => place.address === seen.place.address)?.id;
    const items = !id && isNew && this.count < MOST_LISTS && this.itemsOf(seen);
    if (items) {
      id = ++this.count;
      this.watched.push({ id, place: seen.place, length: items.length });
      recorder.list(id, items, line);
    }
    if (id && isNew) recorder.label(id, path);
    return id ? [id] : [];
  }
}
