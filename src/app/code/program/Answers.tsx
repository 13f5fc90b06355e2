import type { JSX } from "preact";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/preferences.ts";
import { programText } from "./text.ts";

interface Props {
  /** What the shown run read. */
  readonly given: readonly string[];
  /** The learner's own answers, which take the place of ours. */
  readonly typed: string | undefined;
  readonly onType: (typed: string | undefined) => void;
}

export function Answers({ given, typed, onType }: Props): JSX.Element {
  const { input } = useText(programText);
  const value = typed ?? given.join("\n");
  return (
    <div class="answers">
      <label for="answers">{input.name}</label>
      <textarea
        id="answers"
        class="field"
        rows={Math.min(5, value.split("\n").length)}
        spellcheck={false}
        autocapitalize="off"
        placeholder={input.ours}
        value={value}
        onInput={({ currentTarget }) => onType(currentTarget.value)}
      />
      {typed && (
        <p class="row wrap muted small">
          {input.yours}
          <Button onPress={() => onType(undefined)}>{input.reset}</Button>
        </p>
      )}
    </div>
  );
}
