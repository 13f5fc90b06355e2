import { ArrowRight, Lightbulb, RotateCcw } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Level } from "../../../path/levels.ts";
import { levelAfter } from "../../../path/progress.ts";
import { Button } from "../../../ui/Button.tsx";
import { Confetti } from "../../../ui/Confetti.tsx";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Stage } from "../../../ui/layout/Stage.tsx";
import { useText } from "../../../ui/preferences.ts";
import { Stars } from "../../../ui/Stars.tsx";
import { hrefTo } from "../../links/address.ts";
import { usePinyin, Words } from "../../reading/Words.tsx";
import { useSaved } from "../../storage.ts";
import { hrefToLevel, MapLink } from "../links.tsx";
import { pathSlot } from "../saves.ts";
import { useOnwardFocus } from "../useOnwardFocus.ts";
import { levelText } from "./text.ts";
import { endHelp } from "./useHelp.ts";

export interface LevelProps<Kind> {
  readonly level: Level<Kind>;
  readonly onAgain: () => void;
}

interface Props {
  readonly level: Level;
  readonly onAgain: () => void;
  readonly class?: string;
  /** Changes when the controls come to ask something else. */
  readonly turn?: number;
  /** Set once the level is won. Its own controls then give way to those that lead on. */
  readonly stars: number | undefined;
  /** Stands after the title. */
  readonly tool?: ComponentChildren;
  readonly status: ComponentChildren;
  readonly message: ComponentChildren;
  readonly controls: ComponentChildren;
  readonly children: ComponentChildren;
}

export function LevelStage({
  level,
  onAgain,
  stars,
  turn = 0,
  status,
  message,
  controls,
  children,
  ...props
}: Props): JSX.Element {
  const text = useText(levelText);
  const next = levelAfter(useSaved(pathSlot), level);
  const toCode = hrefTo("code", { task: "moves" });
  useOnwardFocus(stars ? -1 : turn);
  useLayoutEffect(() => {
    if (stars) endHelp(level);
  }, [stars]);

  return (
    <Stage
      class={classes("path-level", usePinyin() && "with-pinyin", props.class)}
      turn={turn}
      head={
        <>
          <MapLink />
          <h2>
            <Words>{level.kind === "check" ? text.check : text.level(level.number)}</Words>
          </h2>
          {props.tool}
        </>
      }
      status={status}
      message={message}
      controls={
        stars ? (
          <div class="row level-controls">
            <Button icon={RotateCcw} label={text.again} onPress={onAgain} />
            {next && level.kind === "check" && level.chapter === "tiles" && (
              <a class="button" href={toCode}>
                <Words>{text.toCode}</Words>
              </a>
            )}
            <a class="button primary answer" href={next ? hrefToLevel(next) : toCode}>
              <Words>{next ? text.next : text.toCode}</Words>
              <Icon of={ArrowRight} />
            </a>
          </div>
        ) : (
          controls
        )
      }
    >
      {children}
      {stars && (
        <div class="prize" data-stars={stars}>
          <Stars stars={stars} />
        </div>
      )}
      {stars && stars > 1 && <Confetti />}
    </Stage>
  );
}

export function HelpButton({
  onPress,
  short,
}: {
  readonly onPress: () => void;
  readonly short?: boolean;
}): JSX.Element {
  const { help } = useText(levelText);
  return (
    <Button class="help" icon={Lightbulb} label={short ? help : undefined} onPress={onPress}>
      {!short && <Words>{help}</Words>}
    </Button>
  );
}
