import "./learn.css";
import "./figures/figures.css";
import type { JSX } from "preact";
import { choiceFrom, type Link } from "../../game/link.ts";
import { BadLink } from "../stage/BadLink.tsx";
import { Contents } from "./Contents.tsx";
import { COURSE } from "./course.ts";
import { Explore } from "./Explore.tsx";
import { LessonView } from "./LessonView.tsx";

const PAGES = [...COURSE.map((_, index) => String(index + 1)), "explore"];

export function LearnScreen({ link }: { readonly link: Link }): JSX.Element {
  const page = choiceFrom(link.params, "lesson", PAGES);
  if (!page.ok) return <BadLink route="learn" error={page.error} />;
  if (page.value === undefined) return <Contents />;
  if (page.value === "explore") return <Explore link={link} />;
  return <LessonView key={page.value} number={Number(page.value)} />;
}
