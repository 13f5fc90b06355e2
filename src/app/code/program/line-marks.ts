import { type Range, StateEffect, type StateEffectType, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { within } from "../../../trace/names.ts";
import type { Running } from "../running-line.ts";

const LONGEST_VALUE = 30;

interface Marked {
  readonly faulty: number | undefined;
  readonly running: Running | undefined;
}

export const markLines: StateEffectType<Marked> = StateEffect.define<Marked>();

/** The value is an attribute, so it is never copied with the program. */
function decorationsOf({ faulty, running }: Marked, doc: Text): DecorationSet {
  const value =
    running?.value === undefined ? undefined : { "data-returns": within(running.value, LONGEST_VALUE) };
  const marks = [
    [faulty, { class: "faulty" }],
    [running?.line, { class: "running", attributes: { "aria-current": "step", ...value } }],
  ] as const;
  return Decoration.set(
    marks.flatMap(([line, spec]): Range<Decoration>[] =>
      line && line <= doc.lines ? [Decoration.line(spec).range(doc.line(line).from)] : [],
    ),
    true,
  );
}

/** The faulty line and the running one. */
export const lineMarks: StateField<Marked> = StateField.define<Marked>({
  create: () => ({ faulty: undefined, running: undefined }),
  update: (marked, { effects }) => effects.find((effect) => effect.is(markLines))?.value ?? marked,
  provide: (field) =>
    EditorView.decorations.compute(["doc", field], (state) => decorationsOf(state.field(field), state.doc)),
});

/** Scrolls the editor alone. CodeMirror's own way would scroll the page too, away from the step buttons. */
export function revealLine(editor: EditorView, line: number): void {
  editor.requestMeasure({
    read({ state: { doc }, scrollDOM: { scrollTop, clientHeight } }) {
      const { top, bottom } = editor.lineBlockAt(doc.line(Math.min(line, doc.lines)).from);
      return top < scrollTop || bottom + editor.documentPadding.top > scrollTop + clientHeight
        ? (top + bottom - clientHeight) / 2
        : undefined;
    },
    write(top) {
      if (top !== undefined) editor.scrollDOM.scrollTop = top;
    },
  });
}
