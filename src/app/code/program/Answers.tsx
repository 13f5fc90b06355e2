import { X } from "lucide";
import type { JSX } from "preact";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/preferences.ts";
import { programText } from "./text.ts";

interface Props {
  /** What the shown run read, for a task whose answers we can find. */
  readonly given: readonly string[] | undefined;
  /** The learner's own answers, which take the place of ours. */
  readonly typed: string | undefined;
  readonly onType: (typed: string | undefined) => void;
}

export function Answers({ given, typed, onType }: Props): JSX.Element {
  const { input } = useText(programText);
  const value = typed ?? given?.join("\n") ?? "";
  return (
    <div class="row given-input">
      <label for="answers">{input.name}</label>
      <textarea
        id="answers"
        class="field"
        rows={Math.min(3, value.split("\n").length)}
        spellcheck={false}
        autocapitalize="off"
        placeholder={given ? input.ours : input.lines}
        value={value}
        onInput={({ currentTarget }) => onType(currentTarget.value)}
      />
      {typed && given && <Button icon={X} label={input.reset} onPress={() => onType(undefined)} />}
    </div>
  );
}
