import "./editor.css";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { WandSparkles } from "lucide";
import type { JSX } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAfterPaint } from "../../../ui/AfterPaint.tsx";
import { Button } from "../../../ui/Button.tsx";
import { classes } from "../../../ui/classes.ts";
import { useText } from "../../../ui/preferences.ts";
import { useMedia, WIDE } from "../../../ui/useMedia.ts";
import { RunningLine, RunToLine } from "../running-line.ts";
import { followIndentation } from "./indentation.ts";
import { lineMarks, markLines, revealLine } from "./line-marks.ts";
import { mendStrays, strayCount, strayMarks } from "./stray-marks.ts";
import { programText } from "./text.ts";

const naming = new Compartment();
/** That key is Run's. */
const KEYS = [...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap, indentWithTab];

interface Props {
  readonly grammar: Extension;
  readonly code: string;
  readonly faultyLine: number | undefined;
  /** Absent for a program that is only shown. */
  readonly onChange?: (code: string) => void;
  /** Told whether the button that mends stray characters is there. */
  readonly onMendable: (isMendable: boolean) => void;
}

export function Editor({ grammar, code, faultyLine, onChange, onMendable }: Props): JSX.Element {
  const text = useText(programText);
  const running = useAfterPaint(useContext(RunningLine), !useMedia(WIDE));
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const runTo = useContext(RunToLine);
  const newest = useRef({ onChange, code, runTo });
  newest.current = { onChange, code, runTo };
  const [strays, setStrays] = useState(0);
  const isMendable = strays > 0 && onChange !== undefined;
  useLayoutEffect(() => onMendable(isMendable), [isMendable]);

  useLayoutEffect(() => {
    const editor = new EditorView({
      parent: parent.current as HTMLElement,
      doc: newest.current.code,
      extensions: [
        grammar,
        lineNumbers({
          domEventHandlers: {
            click({ state }, { from }) {
              newest.current.runTo?.(state.doc.lineAt(from).number);
              return false;
            },
          },
        }),
        history(),
        followIndentation,
        indentOnInput(),
        strayMarks,
        bracketMatching(),
        syntaxHighlighting(classHighlighter),
        keymap.of(KEYS),
        EditorState.readOnly.of(!newest.current.onChange),
        lineMarks,
        naming.of([]),
        EditorView.updateListener.of(({ docChanged, state }) => {
          setStrays(strayCount(state));
          if (docChanged && String(state.doc) !== newest.current.code)
            newest.current.onChange?.(String(state.doc));
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [grammar]);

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
    editor.dispatch({ effects: markLines.of({ faulty: faultyLine, running }) });
    const line = running?.line ?? faultyLine;
    if (line) revealLine(editor, line);
  }, [faultyLine, running]);

  useLayoutEffect(() => {
    const attributes = EditorView.contentAttributes.of({
      "aria-label": text.program,
      "aria-describedby": "leave-editor",
      tabindex: "0",
    });
    view.current?.dispatch({ effects: naming.reconfigure(attributes) });
  }, [text]);

  function mend(): void {
    const editor = view.current as EditorView;
    mendStrays(editor);
    // The button goes, and Undo's keys are the editor's. On a phone, focus would raise the keyboard.
    if (!matchMedia("(pointer: coarse)").matches) editor.focus();
  }

  return (
    <div class={classes("editor", isMendable && "mendable", runTo && "steppable")}>
      <div ref={parent} />
      {isMendable && (
        <Button class="mend" icon={WandSparkles} onPress={mend}>
          {text.mend.button(strays)}
        </Button>
      )}
      <p id="leave-editor" class={classes("muted key-note", !onChange && "read-only")}>
        {onChange ? text.leaveEditor : text.readOnly}
      </p>
    </div>
  );
}
