import "./class.css";
import type { JSX } from "preact";
import { choiceFrom } from "../../puzzle/view-params.ts";
import { Sheet } from "../../ui/layout/Sheet.tsx";
import { onDemand } from "../../ui/onDemand.tsx";
import { useText } from "../../ui/preferences.ts";
import { BadLink } from "../links/BadLink.tsx";
import type { Link } from "../links/link.ts";
import { Tabs } from "../links/Tabs.tsx";
import { LessonPlan } from "./presenter/LessonPlan.tsx";
import { RaceScreen } from "./race/RaceScreen.tsx";
import { SetPuzzle } from "./set-puzzle/SetPuzzle.tsx";
import { Worksheets } from "./sheets/Worksheets.tsx";
import { classText } from "./text.ts";

const Marking = onDemand(async () => (await import("./marking/Marking.tsx")).Marking);

const SetTask = onDemand(async () => (await import("./set-task/SetTask.tsx")).SetTask);

const Presenter = onDemand(async () => (await import("./presenter/Presenter.tsx")).Presenter);

const VIEWS = {
  lesson: LessonPlan,
  race: RaceScreen,
  sheets: Worksheets,
  puzzle: SetPuzzle,
  task: SetTask,
  marking: Marking,
};

export function ClassScreen({ link }: { readonly link: Link }): JSX.Element {
  const text = useText(classText);
  const chosen = choiceFrom(link.params, "mode", ["lesson", "race", "sheets", "puzzle", "task", "marking"]);
  if (!chosen.ok) return <BadLink route="class" error={chosen.error} />;
  if (chosen.value === "lesson") return <Presenter link={link} />;
  const { disks, from, to, rules } = link.params;
  // The first release wrote a race's link as a puzzle alone.
  const mode = chosen.value ?? ((disks ?? from ?? to ?? rules) === undefined ? "lesson" : "race");
  const View = VIEWS[mode];
  return (
    <Sheet
      class="class"
      head={<h2>{text.title}</h2>}
      tabs={<Tabs label={text.parts} route="class" names={text.modes} mode={mode} home="lesson" />}
    >
      <View link={link} />
    </Sheet>
  );
}
