import type { Extension, Range } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { within } from "../../../trace/names.ts";
import type { Running } from "../running-line.ts";

const LONGEST_VALUE = 30;

/** The faulty line and the running one. The value is an attribute, so it is never copied with the program. */
export function lineMarks(faulty: number | undefined, running: Running | undefined): Extension {
  const value =
    running?.value === undefined ? undefined : { "data-returns": within(running.value, LONGEST_VALUE) };
  const marks = [
    [faulty, { class: "faulty" }],
    [running?.line, { class: "running", attributes: { "aria-current": "step", ...value } }],
  ] as const;
  return EditorView.decorations.compute(["doc"], ({ doc }) =>
    Decoration.set(
      marks.flatMap(([line, spec]): Range<Decoration>[] =>
        line && line <= doc.lines ? [Decoration.line(spec).range(doc.line(line).from)] : [],
      ),
      true,
    ),
  );
}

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
