import type { JSX } from "preact";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/preferences.ts";
import { learner } from "../storage.ts";
import { Avatar, nameOf } from "./Avatar.tsx";
import { isChoosingLearner } from "./choosing.ts";
import { learnerText } from "./text.ts";

/** Shows who is playing, and opens the list of learners. */
export function LearnerButton({
  worded,
  onPress,
}: {
  readonly worded?: boolean;
  readonly onPress?: () => void;
}): JSX.Element | null {
  const text = useText(learnerText);
  const current = learner.value;
  if (!current) return null;

  function open(): void {
    onPress?.();
    isChoosingLearner.value = true;
  }

  return (
    <Button
      class={worded ? "learner-button" : "learner-button icon-only"}
      label={`${text.change} (${nameOf(current, text)})`}
      onPress={open}
    >
      <Avatar picture={current.picture} />
      {worded && text.change}
    </Button>
  );
}
