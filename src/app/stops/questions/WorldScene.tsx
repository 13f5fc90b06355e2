import { ArrowRight, Leaf } from "lucide";
import type { JSX } from "preact";
import type { DollQuestion, TreeQuestion } from "../../../path/questions/question.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/preferences.ts";
import { NestedCards } from "../../../views/cards/NestedCards.tsx";
import { CardFace, Grown } from "../../studio/pictures.tsx";
import { Doll, dollCard, Sweets } from "../dolls.tsx";
import { stopText } from "../text.ts";

interface Props<Own> {
  readonly question: Own;
  readonly answered: boolean;
}

/** A doll, and the closed one that was inside it, which has answered already. */
function DollScene({ question: { topic, own, inside }, answered }: Props<DollQuestion>): JSX.Element {
  const { doll } = useText(stopText).dolls;
  const [hasSweets, answer] = [topic === "sweets", answered ? own + inside : undefined];
  return (
    <>
      <NestedCards cards={[dollCard({ size: 4, own, hasSweets, answer, inside }, doll)]} deepest={1} />
      <div class="dolls">
        <div class="active" style={{ "--size": 1 }}>
          <b class={answered ? undefined : "asks"}>{answer ?? "?"}</b>
          <Doll size={4} isOpen />
          {hasSweets && <Sweets count={own} />}
        </div>
        <div style={{ "--size": 0.75 }}>
          <b>{inside}</b>
          <Doll size={3} />
          {hasSweets && <Sweets count={0} />}
        </div>
      </div>
    </>
  );
}

function TreeScene({ question: { topic, card, right }, answered }: Props<TreeQuestion>): JSX.Element {
  const isCount = topic === "leaves";
  const leaves = (count: number | string): JSX.Element => (
    <b>
      <Icon of={Leaf} /> {count}
    </b>
  );
  return (
    <div class="grows-into">
      <div class="before">
        {isCount ? (
          <Grown card={{ ...card, depth: card.depth - 1 }} hasLeaves />
        ) : answered ? (
          <CardFace card={card} />
        ) : (
          <span class="missing-card">?</span>
        )}
        {isCount && leaves(Number(right) / card.copies.length)}
      </div>
      <Icon of={ArrowRight} />
      <div>
        <Grown card={card} hasLeaves={isCount} />
        {isCount && leaves(answered ? Number(right) : "?")}
      </div>
    </div>
  );
}

export function WorldScene({
  question,
  answered,
  onTouch,
}: Props<DollQuestion | TreeQuestion> & { readonly onTouch: () => void }): JSX.Element {
  return (
    <div class="two-pictures-of-stop asked" onPointerUp={onTouch}>
      {"card" in question ? (
        <TreeScene question={question} answered={answered} />
      ) : (
        <DollScene question={question} answered={answered} />
      )}
    </div>
  );
}
