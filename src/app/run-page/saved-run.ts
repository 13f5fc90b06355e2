// A run as plain data, for a page that shows it with no engine.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { Lang } from "../../i18n/lang.ts";
import { type Annotations, type Recording, recordingOf, type Traced } from "../../marking/recording.ts";
import type { Peg, Position } from "../../puzzle/position.ts";
import type { RulesId } from "../../puzzle/rule-sets.ts";
import type { CallEvent, Run } from "../../runner/run.ts";
import type { Guides } from "../../turtle/effect.ts";

export interface RunToSave {
  readonly lang: Lang;
  readonly title: string;
  readonly lines: readonly string[];
  readonly position: number;
  readonly traced: Traced;
  readonly board?: {
    readonly start: Position;
    readonly moves: number;
    readonly rules: RulesId;
    readonly goal?: Peg;
  };
  /** Its effects are among the run's events. */
  readonly drawing?: { readonly guides?: Guides };
}

type Shown = ReturnType<NonNullable<Annotations["describe"]>>;

/** Only letters, digits and `+/=`, so nothing in a program can end the element that holds it. */
export function packRun({ traced: { run, annotations }, ...rest }: RunToSave): string {
  const events = run.events.map((event) =>
    event.kind === "call"
      ? {
          ...event,
          definition: run.syntax.definitions.indexOf(event.definition),
          shown: annotations.describe?.({ call: event }),
        }
      : event,
  );
  const traced = { run: { ...run, events, job: undefined }, annotations };
  return btoa(strFromU8(deflateSync(strToU8(JSON.stringify({ ...rest, traced }))), true));
}

export function unpackRun(packed: string): RunToSave & { readonly trace: Recording } {
  const saved: RunToSave = JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true))));
  const { run, annotations } = saved.traced;
  const events = run.events.map((event) =>
    event.kind === "call"
      ? { ...event, definition: run.syntax.definitions[Number(event.definition)] }
      : event,
  ) as Run["events"];
  const isDescribed = events.some((event) => "shown" in event);
  const describe = ({ call }: { call: CallEvent }): Shown => (call as CallEvent & { shown: Shown }).shown;
  const trace = recordingOf(
    { ...run, events },
    { ...annotations, describe: isDescribed ? describe : undefined },
  );
  return { ...saved, trace: trace as Recording };
}
