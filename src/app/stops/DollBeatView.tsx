import { CornerLeftUp, PackageOpen } from "lucide";
import type { JSX } from "preact";
import { answerOf, answersFor, dollsAfter } from "../../path/dolls.ts";
import type { Beat, DollBeat } from "../../path/stops.ts";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/preferences.ts";
import { NestedCards } from "../../views/cards/NestedCards.tsx";
import { Pointing } from "../../views/pictures/Pointing.tsx";
import { Words } from "../reading/Words.tsx";
import { Doll, dollCard, Sweets } from "./dolls.tsx";
import { HelpButton } from "./HelpButton.tsx";
import { useHost, useMoment } from "./host.ts";
import { stopText } from "./text.ts";

export function DollBeatView({ beat }: { readonly beat: Beat & DollBeat }): JSX.Element {
  const text = useText(stopText).dolls;
  const { go, phase, send, Frame } = useHost();
  const [moment, setMoment] = useMoment<"helped" | "touched">();
  const { adds, hasSweets } = beat;
  const { seen, answered } = dollsAfter(beat, go.acts.length);
  const isOpening = seen <= answered && answered === adds.length;
  /** The doll to open, or the one that is to answer. */
  const active = isOpening ? seen - 1 : answered - 1;
  const options = !isOpening && beat.asks && phase === "asking" ? answersFor(beat, active) : undefined;
  const isMissed = go.acts[go.acts.length - 1] === "missed";
  const answerAt = (doll: number): number | undefined =>
    doll >= answered ? answerOf(beat, doll) : undefined;
  const hand = beat.hand || moment === "helped" || (moment === "touched" && !options);

  const cards = adds.slice(0, Math.min(seen, answered + 1)).map((own, doll) => {
    const inside = doll === adds.length - 1 ? undefined : (answerAt(doll + 1) ?? "unknown");
    return dollCard({ size: adds.length - doll, own, hasSweets, answer: answerAt(doll), inside }, text.doll);
  });
  function sentence(): string {
    if (phase !== "asking") return text.all(answerOf(beat, 0));
    if (isMissed) return text.was(answerOf(beat, answered));
    if (isOpening) return seen > 1 ? text.another : hasSweets ? text.howManySweets : text.howMany;
    if (options) return hasSweets ? text.addSweets : text.addOne;
    return answered === adds.length - 1 ? text.smallest : text.handsBack;
  }

  return (
    <Frame
      turn={go.acts.length}
      sentence={sentence()}
      isBad={isMissed}
      options={options?.map(String)}
      controls={
        <div class="row stop-controls">
          {options ? (
            <>
              {options.map((answer) => (
                <Pointing key={answer} when={hand && answer === answerOf(beat, active)}>
                  <Button class="answer number" onPress={() => send({ type: "doll", answer })}>
                    {String(answer)}
                  </Button>
                </Pointing>
              ))}
              <HelpButton short onPress={() => setMoment("helped")} />
            </>
          ) : (
            <Pointing when={hand}>
              <Button
                primary
                class="answer"
                icon={isOpening ? PackageOpen : CornerLeftUp}
                onPress={() => send({ type: "doll" })}
              >
                <Words>{isOpening ? text.open : text.back}</Words>
              </Button>
            </Pointing>
          )}
        </div>
      }
    >
      <div class="two-pictures-of-stop">
        <NestedCards cards={cards} deepest={adds.length} />
        <div
          class="dolls"
          onPointerUp={(event) =>
            event.defaultPrevented || (options ? setMoment("touched") : send({ type: "doll" }))
          }
        >
          {adds.map((own, doll) => (
            <div
              key={doll}
              class={doll === active && phase === "asking" ? "active" : undefined}
              style={{
                "--size": 1 - (0.6 * doll) / adds.length,
                visibility: doll < seen ? undefined : "hidden",
              }}
            >
              <b class={answerAt(doll) === undefined ? "asks" : undefined}>{answerAt(doll) ?? "?"}</b>
              <Doll size={adds.length - doll} isOpen={doll < seen - 1 && doll < answered} />
              {hasSweets && <Sweets count={own} />}
            </div>
          ))}
        </div>
      </div>
    </Frame>
  );
}
