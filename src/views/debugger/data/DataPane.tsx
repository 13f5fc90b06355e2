import type { JSX } from "preact";
import { useCallback, useEffect, useMemo, useRef } from "preact/hooks";
import { cellsAt, type HeapObject, lastWriter, UNSET } from "../../../trace/heap.ts";
import { usePreferences } from "../../../ui/preferences.ts";
import { useSize } from "../../../ui/useSize.ts";
import type { TraceView } from "../view.ts";
import { DetailEnd } from "./DetailEnd.tsx";
import { DiagramShapes, titleOf } from "./DiagramShapes.tsx";
import type { Box } from "./diagram.ts";
import { diagramsOf } from "./diagrams.ts";
import { dataText } from "./text.ts";

/** The diagrams are laid out for text of this many pixels, and grow with the page's. */
const USUAL_REM = 16;

/** The lists, grids and nodes at the cursor. */
export function DataPane({ view }: { readonly view: TraceView }): JSX.Element {
  const { scene, goTo } = view;
  const { lang } = usePreferences();
  const text = dataText[lang];
  const area = useRef<HTMLElement>(null);
  const size = useSize(area);
  const room = useMemo(() => {
    const scale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_REM;
    return { width: size.width / scale - 12, height: size.height / scale - 28 };
  }, [size]);
  const { diagrams = [], hidden = 0 } = scene ? diagramsOf(scene, room) : {};
  const holdsUnset = ({ source: [id, cell = 0] }: Box): boolean =>
    scene !== undefined && cellsAt(scene.heap.objects.get(id) as HeapObject, scene.moment)[cell] === UNSET;
  const hasUnset = diagrams.some(({ boxes }) => boxes.some((box) => box.text === UNSET && holdsUnset(box)));

  // The pane alone scrolls, to where the running call is or to what has changed. Measuring waits for the paint.
  useEffect(() => {
    const pane = area.current as HTMLElement;
    if (pane.scrollHeight <= pane.clientHeight && pane.scrollWidth <= pane.clientWidth) return;
    const box = (
      pane.querySelector(".cell.changed") ?? pane.querySelector(".cell.running")
    )?.getBoundingClientRect();
    const frame = pane.getBoundingClientRect();
    if (box && (box.top < frame.top || box.bottom > frame.bottom))
      pane.scrollTop += box.top - frame.top - frame.height / 2;
    if (box && (box.left < frame.left || box.right > frame.right))
      pane.scrollLeft += box.left - frame.left - frame.width / 2;
  }, [scene]);

  const newest = useRef({ scene, goTo });
  newest.current = { scene, goTo };
  const onTap = useCallback(({ source: [id, cell] }: Box): void => {
    const { scene: now, goTo: go } = newest.current;
    const by = now && lastWriter(now.heap.objects.get(id) as HeapObject, now.moment, cell);
    if (by !== undefined) go(BigInt(by));
  }, []);

  return (
    <div class="card data-card">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
      <section ref={area} class="diagrams" aria-label={text.data} tabIndex={0}>
        {diagrams.map((diagram) => {
          const { key, shape, width, height } = diagram;
          const [title, note] = titleOf(diagram, lang);
          return (
            <figure key={key} data-diagram={shape}>
              <figcaption>
                <b>{title}</b> <span class="muted">{note}</span>
              </figcaption>
              {height > 0 && (
                <svg
                  role="img"
                  aria-label={text.shapes[shape]}
                  viewBox={`0 0 ${width} ${height}`}
                  style={{ width: `${width / USUAL_REM}rem`, height: `${height / USUAL_REM}rem` }}
                >
                  <DiagramShapes diagram={diagram} lang={lang} onTap={onTap} />
                </svg>
              )}
            </figure>
          );
        })}
        <DetailEnd view={view} />
        {hidden > 0 && <p class="muted small">{text.more(hidden)}</p>}
        {scene && diagrams.length === 0 && <p class="muted small">{text.nothing}</p>}
      </section>
      {diagrams.length > 0 && (
        <p class="muted tap-note">{hasUnset ? `${text.unsetCells} ${text.tap}` : text.tap}</p>
      )}
    </div>
  );
}
