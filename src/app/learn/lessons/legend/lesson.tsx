import "./legend.css";
import type { JSX } from "preact";
import { MiniBoard } from "../../../../board/MiniBoard.tsx";
import { type Position, pegOf } from "../../../../puzzle/position.ts";
import { useText } from "../../../../ui/preferences.ts";
import { Temple } from "../../../../views/figures/Temple.tsx";
import { Forbidden } from "../../../../views/pictures/Forbidden.tsx";
import { Words } from "../../../reading/Words.tsx";
import { askTower, byTheRules } from "../../judge.ts";
import { type Ask, type Beat, type Lesson, NEXT } from "../../script.ts";
import { legendText } from "./text.ts";

function Rules(): JSX.Element {
  const { rules } = useText(legendText);
  return (
    <ol class="rules">
      <li>
        <MiniBoard position={"BAA" as Position} />
        <Words>{rules.oneAtATime}</Words>
      </li>
      <li>
        <Forbidden />
        <Words>{rules.bySize}</Words>
      </li>
    </ol>
  );
}

export const legend: Lesson = {
  id: "legend",
  text: legendText,
  cover: <Temple />,
  beats(lang) {
    const text = legendText[lang];
    const figure = <Rules />;
    const beat = (say: string, ask: Ask, position: string, marks?: Beat["board"]["marks"]): Beat => ({
      say,
      ask,
      figure,
      board: { position: position as Position, goal: "C", marks },
    });
    const verdict = (ifAllowed?: string, ifForbidden?: string): Ask => ({
      kind: "choice",
      options: [
        { label: text.allowed, wrong: ifAllowed },
        { label: text.forbidden, wrong: ifForbidden },
      ],
    });
    const freeDisk3: Ask = {
      kind: "move",
      judge(position, hop) {
        const reply = byTheRules(position, hop, lang);
        return { ...reply, done: reply.position && pegOf(reply.position, 3) === "C" };
      },
    };
    const arrow = { from: "A", to: "C" } as const;

    return [
      { ...beat(text.legend, NEXT, "A"), scene: <Temple label={text.picture} /> },
      { ...beat(text.monks, NEXT, "A"), scene: <Temple label={text.picture} monk /> },
      beat(text.one, askTower("C", lang), "A", { arrow }),
      beat(text.oneDone, NEXT, "C"),
      beat(text.two, askTower("C", lang), "AA", { ghost: "CC" as Position }),
      beat(text.twoDone, NEXT, "CC"),
      beat(text.fair, verdict(undefined, text.fairWrong), "CAA", {
        arrow: { from: "A", to: "B" },
        spotlight: [2],
      }),
      beat(text.foul, verdict(text.foulWrong), "CBA", { arrow, spotlight: [3] }),
      beat(text.squashed, { kind: "peg", answer: "C", wrong: () => text.squashedWrong }, "CBA", {
        arrow,
        spotlight: [3],
      }),
      beat(text.fix, freeDisk3, "CBA"),
      beat(text.end, { kind: "end" }, "BBC"),
    ];
  },
};
