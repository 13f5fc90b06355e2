import "./editor.css";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../../../runner/run.ts";
import { useText } from "../../../ui/preferences.ts";
import { programText } from "./text.ts";

const GRAMMARS = { python: [pythonLanguage, indentUnit.of("    ")], javascript: [javascriptLanguage] };
const changing = new Compartment();

interface Props {
  readonly language: Language;
  readonly code: string;
  readonly faultyLine: number | undefined;
  /** Absent for a program that is only shown. */
  readonly onChange?: (code: string) => void;
}

export function Editor({ language, code, faultyLine, onChange }: Props): JSX.Element {
  const text = useText(programText);
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const newest = useRef({ onChange, code });
  newest.current = { onChange, code };

  useLayoutEffect(() => {
    const editor = new EditorView({
      parent: parent.current as HTMLElement,
      doc: newest.current.code,
      extensions: [
        GRAMMARS[language],
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        syntaxHighlighting(classHighlighter),
        keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
        EditorState.readOnly.of(!newest.current.onChange),
        changing.of([]),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && String(state.doc) !== newest.current.code)
            newest.current.onChange?.(String(state.doc));
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [language]);

  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    // Another tab or another language has changed the text from outside. Undo brings the old one back whole.
    if (String(editor.state.doc) !== code) {
      editor.dispatch({
        changes: { from: 0, to: editor.state.doc.length, insert: code },
        annotations: isolateHistory.of("full"),
      });
    }
  }, [code]);

  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    const mark = EditorView.decorations.compute(["doc"], ({ doc }) =>
      faultyLine && faultyLine <= doc.lines
        ? Decoration.set(Decoration.line({ class: "faulty" }).range(doc.line(faultyLine).from))
        : Decoration.none,
    );
    const attributes = EditorView.contentAttributes.of({
      "aria-label": text.program,
      "aria-describedby": "leave-editor",
      tabindex: "0",
    });
    editor.dispatch({ effects: changing.reconfigure([mark, attributes]) });
  }, [faultyLine, text]);

  return (
    <div>
      <div ref={parent} class="editor" />
      <p id="leave-editor" class="muted small key-note">
        {text.leaveEditor}
      </p>
    </div>
  );
}
