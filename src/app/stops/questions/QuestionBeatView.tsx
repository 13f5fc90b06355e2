import type { JSX } from "preact";
import { optionTaken, questionOf } from "../../../path/go.ts";
import type { Answer } from "../../../path/questions/question.ts";
import type { Beat, QuestionBeat } from "../../../path/stops.ts";
import { classes } from "../../../ui/classes.ts";
import { useText } from "../../../ui/preferences.ts";
import { Pointing } from "../../../views/pictures/Pointing.tsx";
import { useTileDrag } from "../../tiles/useTileDrag.ts";
import { Dots, Goals } from "../Goals.tsx";
import { HelpButton } from "../HelpButton.tsx";
import { useHost, useMoment } from "../host.ts";
import { stopText } from "../text.ts";
import { OptionButton, optionLayout } from "./OptionButton.tsx";
import { QuestionPicture } from "./QuestionPicture.tsx";
import { TowerScene } from "./TowerScene.tsx";
import { questionText } from "./text.ts";
import { WorldScene } from "./WorldScene.tsx";

export function QuestionBeatView({ beat }: { readonly beat: Beat & QuestionBeat }): JSX.Element {
  const [text, topics] = [useText(stopText), useText(questionText)];
  const { stop, go, phase, send, Frame } = useHost();
  const [moment, setMoment] = useMoment<"helped" | "touched">();
  const dragging = useTileDrag<HTMLDivElement>();
  const question = questionOf(stop, go);
  const { topic, right, options } = question;
  const [isAsking, isTest] = [phase === "asking", stop.kind === "test"];
  const isOnBoard = typeof right === "string";
  const helping = isAsking && (moment === "helped" || (beat.hand === true && go.acts.length === 0));
  const choose = (option: Answer): void => send({ type: "answer", option: options.indexOf(option) });
  const nudge = (): void => setMoment(moment ?? "touched");

  function sentence(): string {
    if (phase === "won") return isTest ? text.proved : go.slips === 0 ? text.allRight : text.practise;
    if (isAsking)
      return moment === "touched" ? (isOnBoard ? text.tapMark : text.tapAnswer) : topics[topic].ask;
    return phase === "right" ? topics[topic].because : topics[topic].hint;
  }

  const count = stop.beats.length;
  const dots = (
    <Dots
      filled={go.beat + Number(phase === "right" || phase === "won")}
      of={count}
      label={text.question(go.beat + 1, count)}
    />
  );
  const isTower = "position" in question;
  const waiting =
    isTower &&
    (question.waiting ??
      (topic === "mixed" && question.goal && { disks: question.position.length, to: question.goal }));

  return (
    <Frame
      class={classes(optionLayout(question) && "with-pictures")}
      turn={go.beat * 1000 + go.acts.length}
      status={
        isTower && !question.run ? (
          <Goals waiting={waiting ? [waiting] : []} reached={!isAsking && !isOnBoard} progress={dots}>
            <QuestionPicture question={question} answered={!isAsking} />
          </Goals>
        ) : (
          <div class="goals">{dots}</div>
        )
      }
      sentence={sentence()}
      isBad={phase === "missed"}
      options={
        isAsking ? options.flatMap((option) => (typeof option === "number" ? String(option) : [])) : undefined
      }
      controls={
        <div class="row stop-controls">
          {!isOnBoard && (
            <div
              class={classes("options", optionLayout(question), moment === "touched" && "nudged")}
              {...dragging}
            >
              {options.map((option, place) => (
                <Pointing key={place} when={helping && option === right}>
                  <OptionButton option={option} question={question} onPress={() => choose(option)} />
                </Pointing>
              ))}
            </div>
          )}
          {!isTest && <HelpButton short={!isOnBoard} onPress={() => setMoment("helped")} />}
        </div>
      }
    >
      {isTower ? (
        <TowerScene
          key={Math.floor(go.acts.length / 2)}
          question={question}
          taken={options[optionTaken(go) ?? -1]}
          helping={helping}
          isNudged={moment === "touched"}
          onChoose={choose}
          onStray={nudge}
        />
      ) : (
        <WorldScene question={question} answered={!isAsking} onTouch={nudge} />
      )}
    </Frame>
  );
}
