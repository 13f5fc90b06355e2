import { useState } from "preact/hooks";
import { rightAction } from "../../../path/advice.ts";
import { type Action, type Go, play, startGo } from "../../../path/go.ts";
import type { Stop } from "../../../path/trail.ts";

interface ClassGo {
  readonly go: Go;
  readonly send: (action: Action) => void;
  /** Absent where the go is at that end. */
  readonly forwards: (() => void) | undefined;
  readonly back: (() => void) | undefined;
}

/** A class's goes at stops. Nothing is saved, and every state is kept, so that a click can be taken back. */
export function useGoes(): (stop: Stop) => ClassGo {
  const [first] = useState(() => startGo(Math.floor(Math.random() * 2 ** 30)));
  const [all, setAll] = useState<Readonly<Record<string, readonly Go[]>>>({});
  const lastOf = (history: readonly Go[]): Go => history[history.length - 1] ?? first;

  return (stop) => {
    const history = all[stop.id] ?? [];
    const change = (next: (before: readonly Go[]) => readonly Go[]): void =>
      setAll((now) => ({ ...now, [stop.id]: next(now[stop.id] ?? []) }));
    const act = (actionFor: (go: Go) => Action | undefined): void =>
      change((before) => {
        const action = actionFor(lastOf(before));
        const after = action ? play(stop, lastOf(before), action) : lastOf(before);
        return after === lastOf(before) ? before : [...before, after];
      });
    return {
      go: lastOf(history),
      send: (action) => act(() => action),
      forwards: rightAction(stop, lastOf(history)) && (() => act((go) => rightAction(stop, go))),
      back: history.length > 0 ? () => change((before) => before.slice(0, -1)) : undefined,
    };
  };
}
