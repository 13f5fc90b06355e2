import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";

/** As in output.css. */
const LINE_PX = 22;
/** Only the numbers in view are drawn, so a long list costs no more than a short one. */
const MOST_IN_VIEW = 100;

interface Props {
  readonly label: string;
  readonly value: string;
  /** The line that the verdict is about. */
  readonly marked: number | undefined;
  readonly readOnly: boolean;
  readonly onType: (value: string) => void;
}

export function NumberedText({ label, value, marked, readOnly, onType }: Props): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [scrolled, setScrolled] = useState(0);
  const count = useMemo(() => value.split("\n").length, [value]);
  useEffect(() => {
    if (marked) box.current?.scrollTo(0, (marked - 4) * LINE_PX);
  }, [marked]);

  const above = Math.max(0, Math.floor(scrolled / LINE_PX) - 1);
  const numbers = Array.from(
    { length: Math.min(MOST_IN_VIEW, count - above) },
    (_, index) => above + index + 1,
  );
  return (
    <div class="numbered" style={{ "--digits": Math.max(2, String(count).length) }}>
      <textarea
        ref={box}
        class="field paste"
        aria-label={label}
        placeholder={"A -> C\nA -> B\nC -> B"}
        spellcheck={false}
        wrap="off"
        readOnly={readOnly}
        value={value}
        onInput={({ currentTarget }) => onType(currentTarget.value)}
        onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollTop)}
      />
      <div class="gutter" aria-hidden="true">
        <div style={{ marginTop: `${above * LINE_PX - scrolled}px` }}>
          {numbers.map((number) => (
            <div key={number} class={number === marked ? "faulty" : undefined}>
              {number}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
