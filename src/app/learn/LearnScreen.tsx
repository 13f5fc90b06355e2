import "./learn.css";
import type { JSX } from "preact";
import { choiceFrom } from "../../puzzle/params.ts";
import { BadLink } from "../links/BadLink.tsx";
import type { Link } from "../links/link.ts";
import { Contents } from "./Contents.tsx";
import { COURSE } from "./course.ts";
import { Explore } from "./explore/Explore.tsx";
import { LessonView } from "./LessonView.tsx";

const PAGES = [...COURSE.map((_, index) => String(index + 1)), "explore"];

export function LearnScreen({ link }: { readonly link: Link }): JSX.Element {
  const page = choiceFrom(link.params, "lesson", PAGES);
  if (!page.ok) return <BadLink route="learn" error={page.error} />;
  if (page.value === undefined) return <Contents />;
  if (page.value === "explore") return <Explore link={link} />;
  return <LessonView key={page.value} number={Number(page.value)} />;
}
