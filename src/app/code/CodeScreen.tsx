import "./code.css";
import type { JSX } from "preact";
import { checkDisks, typedNumber } from "../../core/puzzle.ts";
import { choiceFrom, type Link } from "../../game/link.ts";
import { codeText } from "../../messages/code.ts";
import { useText } from "../../ui/preferences.ts";
import { BadLink } from "../stage/BadLink.tsx";
import { onDemand } from "../stage/onDemand.tsx";
import { Sheet } from "../stage/Sheet.tsx";
import { Tabs } from "../stage/Tabs.tsx";
import { BlanksWay } from "./BlanksWay.tsx";
import { OutputWay } from "./OutputWay.tsx";
import { CODE_DISKS } from "./Workbench.tsx";

const MODES = ["blanks", "python", "javascript", "output"] as const;

// The editor is most of this screen's weight, and a child who fills in blanks never needs it.
const ProgramWay = onDemand(async () => (await import("./ProgramWay.tsx")).ProgramWay);

export function CodeScreen({ link: { params } }: { readonly link: Link }): JSX.Element {
  const text = useText(codeText);
  const chosen = choiceFrom(params, "mode", MODES);
  if (!chosen.ok) return <BadLink route="code" error={chosen.error} />;
  const size = checkDisks(typedNumber(params.disks) ?? CODE_DISKS.usual, CODE_DISKS);
  if (!size.ok) return <BadLink route="code" error={size.error} />;
  const mode = chosen.value ?? "blanks";

  return (
    <Sheet
      class="code"
      head={<h2>{text.title}</h2>}
      tabs={<Tabs label={text.ways} route="code" names={text.modes} mode={mode} />}
    >
      {mode === "blanks" ? (
        <BlanksWay size={size.value} />
      ) : mode === "output" ? (
        <OutputWay stated={params.disks} />
      ) : (
        <ProgramWay key={mode} language={mode} size={size.value} />
      )}
    </Sheet>
  );
}
