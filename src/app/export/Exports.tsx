import "./exports.css";
import "../../ui/progress.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { firstStep, stepOfEffect } from "../../trace/trace.ts";
import { Button } from "../../ui/Button.tsx";
import { usePreferences } from "../../ui/preferences.ts";
import { replayText } from "../../views/replay/text.ts";
import { BrowserButton } from "../BrowserButton.tsx";
import { download } from "../download.ts";
import { boardPicture } from "./board-picture.tsx";
import { dataPicture, withCode } from "./data-picture.tsx";
import { drawingPictures, growthFrames } from "./drawing-picture.tsx";
import { boardFrames, clipOf, LONGEST_GIF, treeFrames } from "./frames.ts";
import { gifOf, type Progress } from "./gif.ts";
import { MOST_STEPS } from "./post.ts";
import { postOf } from "./post-zip.ts";
import type { Subject } from "./subject.ts";
import { type Picture, pngOf, svgOf } from "./svg.tsx";
import { exportText } from "./text.ts";
import { hasTree, isWholeTree, treePicture } from "./tree-picture.tsx";

const FILES = {
  SVG: ["svg", "image/svg+xml"],
  PNG: ["png", "image/png"],
  GIF: ["gif", "image/gif"],
  Markdown: ["zip", "application/zip"],
} as const;

type Format = keyof typeof FILES;
type Maker = (onProgress: Progress) => BlobPart | Promise<BlobPart>;

interface Offer {
  readonly what: "board" | "drawing" | "growth" | "tree" | "data" | "playback" | "outline";
  readonly note: string;
  readonly makers: Partial<Record<Format, Maker>>;
}

const stills = (draw: () => Picture): Offer["makers"] => ({
  SVG: () => svgOf(draw()),
  PNG: () => pngOf(draw()),
});

function useOffers({ trace, moves, drawn, scene, code, ...subject }: Subject): Offer[] {
  const { lang } = usePreferences();
  const text = exportText[lang];
  const offers: Offer[] = [];
  const step = subject.step ?? (trace ? stepOfEffect(trace, moves?.cursor ?? 0n) : 0n);
  // A learner's board has an arrow only for its illegal move.
  const fault = moves?.board.marks?.arrow && moves.fault;
  const caption =
    moves && (fault?.says ?? moves.caption ?? replayText[lang].moveOf(moves.cursor, moves.timeline.length));

  const besideCode = (picture: Picture): Picture =>
    code ? withCode(picture, code.lines, code.line) : picture;

  if (moves && caption)
    offers.push({
      what: "board",
      note: text.now,
      makers: stills(() => boardPicture(moves.board, { lang, caption, refused: fault !== undefined })),
    });
  if (drawn) {
    const makers = stills(() => besideCode(drawingPictures(drawn, trace, lang)(drawn.count)));
    offers.push({ what: "drawing", note: text.now, makers });
    const GIF: Maker = (onProgress) => gifOf(growthFrames(drawn, trace, lang), onProgress);
    if (drawn.drawing.marks.length > 0) offers.push({ what: "growth", note: text.grows, makers: { GIF } });
  }
  if (trace && hasTree(trace))
    offers.push({
      what: "tree",
      note: text.now,
      makers: stills(() => besideCode(treePicture(trace, step, lang))),
    });
  const data = scene && dataPicture(scene, lang);
  if (data) offers.push({ what: "data", note: text.now, makers: stills(() => besideCode(data)) });
  if (moves && (moves.timeline.length > 0n || moves.fault)) {
    const { start, end } = clipOf(moves.timeline.length, moves.cursor);
    const GIF: Maker = (onProgress) => gifOf(boardFrames(moves, lang), onProgress);
    offers.push({
      what: "playback",
      note: text.moves(start + 1n, end + BigInt(end === moves.timeline.length && !!moves.fault), LONGEST_GIF),
      makers: { GIF },
    });
  } else if (!drawn && trace && hasTree(trace) && isWholeTree(trace)) {
    const { start, end } = clipOf(trace.last - firstStep(trace), step - firstStep(trace));
    const GIF: Maker = (onProgress) => gifOf(treeFrames(trace, step, lang), onProgress);
    offers.push({ what: "playback", note: text.steps(start + 1n, end, LONGEST_GIF), makers: { GIF } });
  }
  if (!drawn && trace && (hasTree(trace) || trace.effects > 0n)) {
    const Markdown: Maker = (onProgress) =>
      postOf(trace, trace.effects > 0n ? moves : undefined, lang, onProgress);
    offers.push({ what: "outline", note: text.zip(MOST_STEPS), makers: { Markdown } });
  }
  return offers;
}

/** The files that a subject can be saved as. One is made at a time. */
export function Exports({ subject }: { readonly subject: Subject }): JSX.Element {
  const text = exportText[usePreferences().lang];
  const [status, setStatus] = useState<number | "failed" | undefined>(undefined);
  const [hasCode, setHasCode] = useState(false);
  const current = useRef<object | undefined>(undefined);
  const end = (how?: "failed"): void => {
    current.current = undefined;
    setStatus(how);
  };
  useEffect(() => end, []);

  async function save(what: string, format: Format, make: Maker): Promise<void> {
    const work = {};
    current.current = work;
    const [extension, type] = FILES[format];
    try {
      const content = await make((part) => {
        if (current.current !== work) throw new DOMException("stopped", "AbortError");
        setStatus(part);
      });
      if (current.current !== work) return;
      download(`hanoi-${what}.${extension}`, type, content);
      end();
    } catch {
      if (current.current === work) end("failed");
    }
  }

  return (
    <div class="exports">
      {subject.code && (
        <label class="row with-code">
          <input type="checkbox" checked={hasCode} onChange={() => setHasCode(!hasCode)} />
          {text.withCode}
        </label>
      )}
      {useOffers(hasCode ? subject : { ...subject, code: undefined }).map(({ what, note, makers }) => (
        <div key={what} class="row">
          <p>
            <b>{text[what]}</b> <span class="small muted">{note}</span>
          </p>
          {(Object.entries(makers) as [Format, Maker][]).map(([format, make]) => (
            <BrowserButton
              key={format}
              label={text.saveAs(text[what], format)}
              disabled={typeof status === "number"}
              onPress={() => save(what, format, make)}
            >
              {format}
            </BrowserButton>
          ))}
        </div>
      ))}
      <div class="row export-status" role="status">
        {typeof status === "number" && (
          <>
            <progress aria-label={text.working} value={status} />
            <Button onPress={() => end()}>{text.stop}</Button>
          </>
        )}
        {status === "failed" && <p class="complaint">{text.failed}</p>}
      </div>
    </div>
  );
}
