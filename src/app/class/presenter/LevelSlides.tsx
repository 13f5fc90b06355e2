import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { STOPS, type StopId } from "../../../path/trail.ts";
import { usePreferences } from "../../../ui/preferences.ts";
import { go } from "../../links/address.ts";
import { titleOf } from "../../stops/text.ts";
import { afterAction, forClass, goAt, goesAfterClick, newGoes } from "./goes.ts";
import { Slide } from "./Slide.tsx";
import { WhiteboardStop } from "./WhiteboardStop.tsx";

/** Any stop, played with the class. The clicker goes on along the trail. */
export function LevelSlides({ id }: { readonly id: StopId }): JSX.Element {
  const { lang } = usePreferences();
  const stop = forClass(id);
  const [goes, setGoes] = useState(newGoes);

  function toStopBeside(by: 1 | -1): (() => void) | undefined {
    const beside = STOPS[stop.number - 1 + by];
    return beside && (() => go("class", { mode: "lesson", level: beside.id }));
  }

  return (
    <Slide
      id={id}
      heading={titleOf(stop, lang)}
      clicks={(by) =>
        goesAfterClick(goes, stop, by)
          ? () => setGoes((now) => goesAfterClick(now, stop, by) ?? now)
          : toStopBeside(by)
      }
      onSkip={toStopBeside(1)}
    >
      <WhiteboardStop
        key={id}
        stop={stop}
        go={goAt(goes, stop)}
        send={(action) => setGoes((now) => afterAction(now, stop, action))}
      />
    </Slide>
  );
}
