import "./slips.css";
import { Printer } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { verdictText } from "../../../i18n/report.ts";
import { groupBy } from "../../../puzzle/groups.ts";
import { within } from "../../../trace/names.ts";
import { usePreferences, useText } from "../../../ui/preferences.ts";
import { useListener } from "../../../ui/useListener.ts";
import { useMedia } from "../../../ui/useMedia.ts";
import { BrowserButton } from "../../BrowserButton.tsx";
import type { Finding } from "./finding.ts";
import type { Row } from "./row.ts";
import { markingText } from "./text.ts";

export interface Slip {
  readonly row: Row;
  readonly finding: Finding;
}

function Feedback({ row: { content }, finding }: Slip): JSX.Element {
  const { lang } = usePreferences();
  const { title, tried, category, mistake, line, detail, remark, overruled } = finding;
  const quoted = line && content.kind !== "trouble" ? content.text.split("\n")[line - 1]?.trim() : undefined;
  return (
    <div>
      <p>
        <b>{title}</b> {tried && `· ${tried}`}
      </p>
      {/* What we found is no longer the verdict once the teacher has overruled it. */}
      {!overruled && category !== "right" && mistake !== title && <b>{mistake}</b>}
      {!overruled && detail && <p>{detail}</p>}
      {!overruled && line && quoted && (
        <p>
          {verdictText[lang].atLine(line)} <code>{within(quoted, 120)}</code>
        </p>
      )}
      {remark && <p class="remark">{markingText[lang].note.fromTeacher + remark}</p>}
    </div>
  );
}

/** What this screen prints. The slips are not made until it does. */
export function Slips({
  slips,
  task,
}: {
  readonly slips: readonly Slip[];
  readonly task: string;
}): JSX.Element {
  const text = useText(markingText);
  const [isPrinting, setPrinting] = useState(false);
  const [asked, setAsked] = useState(0);
  useListener(window, "beforeprint", () => setPrinting(true));
  useListener(window, "afterprint", () => setPrinting(false));
  const isShown = useMedia("print") || isPrinting || asked > 0;
  // Some browsers print with no event, so the button makes the slips first.
  useEffect(() => {
    if (asked > 0) print();
  }, [asked]);
  return (
    <>
      <BrowserButton icon={Printer} disabled={slips.length === 0} onPress={() => setAsked(asked + 1)}>
        {text.printSlips}
      </BrowserButton>
      {isShown && (
        <div class="slips">
          {[...groupBy(slips, ({ row }) => (row.paper.task ? row.paper.path : row.name))].map(
            ([pupil, own]) => (
              <article key={pupil} class="slip">
                <h3>{pupil}</h3>
                <p>{task}</p>
                {own.map((slip) => (
                  <Feedback key={slip.row.id} {...slip} />
                ))}
              </article>
            ),
          )}
        </div>
      )}
    </>
  );
}
