import { type EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin } from "@codemirror/view";
import { mending } from "./mending.ts";
import { findStrays, finish, type Search, type Stray } from "./strays.ts";

/** The search waits for a pause in typing. */
const PAUSE_MS = 200;
const SLICE_MS = 15;
/** In pixels, from the editor's foot to the top of the button. */
const BUTTON_ROOM = 72;
const MARK = Decoration.mark({ class: "stray" });

interface Marked {
  readonly marks: DecorationSet;
  /** Absent from an edit until the next search ends. The marks stay, so that they do not blink. */
  readonly strays?: readonly Stray[];
}

const found = StateEffect.define<readonly Stray[]>();

const marked = StateField.define<Marked>({
  create: () => ({ marks: Decoration.none }),
  update(value, { effects, docChanged, changes }) {
    const strays = effects.find((effect) => effect.is(found))?.value as readonly Stray[] | undefined;
    if (strays) return { marks: Decoration.set(strays.map(({ from, to }) => MARK.range(from, to))), strays };
    return docChanged ? { marks: value.marks.map(changes) } : value;
  },
  provide: (field) => EditorView.decorations.from(field, ({ marks }) => marks),
});

const searcher = ViewPlugin.define((editor) => {
  let timer: number | undefined;
  function advance(search: Search<Stray[]>): void {
    const until = performance.now() + SLICE_MS;
    let step = search.next();
    while (!step.done && performance.now() < until) step = search.next();
    if (step.done) editor.dispatch({ effects: found.of(step.value) });
    else timer = window.setTimeout(() => advance(search));
  }
  function restart(delay: number): void {
    clearTimeout(timer);
    timer = window.setTimeout(() => advance(findStrays(editor.state)), delay);
  }
  restart(0);
  return {
    update: ({ docChanged }) => docChanged && restart(PAUSE_MS),
    destroy: () => clearTimeout(timer),
  };
});

export const strayCount = (state: EditorState): number => state.field(marked).marks.size;

export const strayMarks: Extension = [
  marked,
  searcher,
  EditorView.scrollMargins.of(({ state }) => (strayCount(state) > 0 ? { bottom: BUTTON_ROOM } : null)),
];

export function mendStrays(editor: EditorView): void {
  const { state } = editor;
  const strays = state.field(marked).strays ?? finish(findStrays(state));
  editor.dispatch({ ...mending(state, strays), effects: found.of([]) });
}
