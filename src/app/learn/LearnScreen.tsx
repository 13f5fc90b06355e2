import "./learn.css";
import type { JSX } from "preact";
import { LEVELS } from "../../path/levels.ts";
import { choiceFrom } from "../../puzzle/params.ts";
import { typedNumber } from "../../puzzle/puzzle.ts";
import { useText } from "../../ui/preferences.ts";
import { BadLink } from "../links/BadLink.tsx";
import type { Link } from "../links/link.ts";
import { COURSE } from "./course.ts";
import { Explore } from "./explore/Explore.tsx";
import { LessonView } from "./LessonView.tsx";
import { LevelView } from "./levels/LevelView.tsx";
import { levelText } from "./levels/text.ts";
import { PathMap } from "./map/PathMap.tsx";
import { Parents } from "./parents/Parents.tsx";

const PAGES = [...COURSE.map((_, index) => String(index + 1)), "explore"];

export function LearnScreen({ link }: { readonly link: Link }): JSX.Element {
  const { noSuchLevel } = useText(levelText);
  const { params } = link;
  const page = choiceFrom(params, "lesson", PAGES);
  const view = choiceFrom(params, "view", ["parents"]);
  if (!page.ok) return <BadLink route="learn" error={page.error} />;
  if (page.value === "explore") return <Explore link={link} />;
  if (page.value) return <LessonView key={page.value} number={Number(page.value)} />;
  if (!view.ok) return <BadLink route="learn" error={view.error} />;
  if (params.level === undefined) return view.value ? <Parents /> : <PathMap />;
  const level = LEVELS.find(({ number }) => number === typedNumber(params.level));
  return level ? (
    <LevelView key={level.id} level={level} />
  ) : (
    <BadLink route="learn" error={noSuchLevel(params.level, LEVELS.length)} />
  );
}
