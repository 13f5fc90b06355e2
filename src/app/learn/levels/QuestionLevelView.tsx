import { ArrowRight, Footprints, RotateCcw } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../../../board/Board.tsx";
import { levelTeaching, type QuestionLevel } from "../../../path/levels.ts";
import { nextLevel, starsForSlips, withFinish, withTrouble } from "../../../path/progress.ts";
import { type Answer, type Question, questionsFor } from "../../../path/questions.ts";
import { answer, nextQuestion, startQuiz } from "../../../path/quiz.ts";
import type { Peg } from "../../../puzzle/position.ts";
import { Button } from "../../../ui/Button.tsx";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/preferences.ts";

import { Pointing } from "../../../views/pictures/Pointing.tsx";
import { Sentence } from "../../reading/Sentence.tsx";
import { Words } from "../../reading/Words.tsx";
import { sound } from "../../sound.ts";
import { load, save } from "../../storage.ts";
import { hrefToLevel } from "../links.tsx";
import { pathSlot } from "../saves.ts";

import { Dots, Goals } from "./Goals.tsx";
import { HelpButton, type LevelProps, LevelStage } from "./LevelStage.tsx";
import { OptionButton, optionLayout } from "./OptionButton.tsx";
import { QuestionPicture } from "./QuestionPicture.tsx";
import { marksFor } from "./question-marks.tsx";
import { questionText } from "./question-text.ts";
import { levelText } from "./text.ts";
import { useHelp } from "./useHelp.ts";

const isPeg = (option: Answer): option is Peg => typeof option === "string";

export function QuestionLevelView({ level, onAgain }: LevelProps<QuestionLevel>): JSX.Element {
  const [text, topics] = [useText(levelText), useText(questionText)];
  const isCheck = level.kind === "check";
  const [quiz, setQuiz] = useState(() => startQuiz(questionsFor(level.plan, Math.random), isCheck));
  const [helpedAt, setHelpedAt] = useState(level.hand ? 0 : -1);
  const { helped, takeHelp } = useHelp(level);
  const { index, tried, state } = quiz;
  const question = quiz.questions[index] as Question;
  const { topic, goal, right, options } = question;
  const pegs = options.filter(isPeg);
  const [asking, isRight] = [state === "asking", state === "right" || state === "won"];
  const helping = asking && helpedAt === index;
  const stars = state === "won" ? starsForSlips(quiz.slips, helped) : undefined;

  function choose(option: Answer): void {
    const next = answer(quiz, option);
    if (next === quiz) return;
    setQuiz(next);
    sound(next.state === "won" ? "win" : next.state === "right" ? "move" : "wrong");
    if (next.state === "won")
      save(pathSlot, (progress) => withFinish(progress, level, starsForSlips(next.slips, helped)));
    if (next.state === "missed") save(pathSlot, (progress) => withTrouble(progress, levelTeaching(topic).id));
  }

  const open = asking ? pegs.filter((peg) => !tried.includes(peg)) : [];
  const marks = marksFor(question, open, isRight, helping || state === "missed");

  function sentence(): string {
    if (stars && !nextLevel(load(pathSlot))) return text.pathDone;
    if (stars) return isCheck ? text.proved : stars === 3 ? text.allRight : text.practise;
    if (isRight) return topics[topic].because;
    if (state === "missed") return pegs.length > 0 ? text.shown : text.missed;
    return tried.length > 0 ? topics[topic].hint : topics[topic].ask;
  }

  function controls(): JSX.Element {
    if (state === "missed")
      return (
        <>
          <Button icon={RotateCcw} label={text.again} onPress={onAgain} />
          <a class="button primary answer" href={hrefToLevel(levelTeaching(topic))}>
            <Icon of={Footprints} />
            <Words>{text.practiseAt(levelTeaching(topic).number)}</Words>
          </a>
        </>
      );
    if (isRight)
      return (
        <Button primary class="answer" onPress={() => setQuiz(nextQuestion(quiz))}>
          <Words>{text.nextQuestion}</Words>
          <Icon of={ArrowRight} />
        </Button>
      );
    return (
      <>
        {pegs.length === 0 && (
          <div class={classes("options", optionLayout(question))}>
            {options.map((option, place) => (
              <Pointing key={`${index} ${place}`} when={helping && option === right}>
                <OptionButton
                  option={option}
                  question={question}
                  disabled={tried.includes(option)}
                  onPress={() => choose(option)}
                />
              </Pointing>
            ))}
          </div>
        )}
        {!isCheck && (
          <HelpButton
            short={pegs.length === 0}
            onPress={() => {
              if (!helping) takeHelp();
              setHelpedAt(index);
            }}
          />
        )}
      </>
    );
  }

  return (
    <LevelStage
      level={level}
      onAgain={onAgain}
      class={quiz.questions.some(optionLayout) ? "with-pictures" : undefined}
      stars={stars}
      turn={index * 2 + Number(!asking)}
      status={
        <Goals
          waiting={question.waiting && [question.waiting]}
          progress={
            <Dots
              filled={index + Number(isRight)}
              of={quiz.questions.length}
              label={text.question(index + 1, quiz.questions.length)}
            />
          }
        >
          <QuestionPicture question={question} answered={!asking} />
        </Goals>
      }
      message={<Sentence text={sentence()} bad={!isRight && tried.length > 0} />}
      controls={<div class="row level-controls">{controls()}</div>}
    >
      <Board
        key={index}
        position={isRight ? question.after : question.position}
        rules={question.rules}
        goal={goal}
        marks={marks}
        input={asking && pegs.length > 0 ? { pointOnly: true, onHop() {}, onEmpty: choose } : undefined}
      />
    </LevelStage>
  );
}
