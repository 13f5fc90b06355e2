import "./code.css";
import type { JSX } from "preact";
import { choiceFrom } from "../../puzzle/params.ts";
import { checkDisks, typedNumber } from "../../puzzle/puzzle.ts";
import { Sheet } from "../../ui/layout/Sheet.tsx";
import { onDemand } from "../../ui/onDemand.tsx";
import { useText } from "../../ui/preferences.ts";
import { BadLink } from "../links/BadLink.tsx";
import type { Link } from "../links/link.ts";
import { Tabs } from "../links/Tabs.tsx";
import { BlanksWay } from "./blanks/BlanksWay.tsx";
import { OutputWay } from "./output/OutputWay.tsx";
import { codeText } from "./text.ts";
import { CODE_DISKS } from "./Workbench.tsx";

const MODES = ["blanks", "python", "javascript", "output"] as const;

// The editor is most of this screen's weight, and a child who fills in blanks never needs it.
const ProgramWay = onDemand(async () => (await import("./program/ProgramWay.tsx")).ProgramWay);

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
