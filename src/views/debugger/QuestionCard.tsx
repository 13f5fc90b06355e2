import "./question.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { callName } from "../../trace/names.ts";
import { placeOf } from "../../trace/questions.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { useText } from "../../ui/preferences.ts";
import { traceText } from "./text.ts";
import type { Quiz } from "./useQuiz.ts";

export function QuestionCard({
  quiz: { question, catchUp, tried, wasRight, score, answer },
}: {
  readonly quiz: Quiz;
}): JSX.Element {
  const text = useText(traceText).quiz;
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <section
      ref={card}
      class="question"
      aria-label={text.name}
      data-turn={question && String(placeOf(question))}
    >
      <p role="status">
        {wasRight && <b>{text.right} </b>}
        {question
          ? text[question.kind](callName(question.about))
          : catchUp
            ? text.notYet
            : text.score(score.right, score.asked)}
        {question && tried.length > 0 && <em> {text.hints[question.kind]}</em>}
      </p>
      <div class="options">
        {catchUp && <Button onPress={catchUp}>{text.onward}</Button>}
        {question?.options.map((option, index) => (
          <Button
            key={index}
            class={classes(tried.includes(option) && "danger")}
            onPress={() => answer(option)}
          >
            {option}
          </Button>
        ))}
      </div>
    </section>
  );
}
