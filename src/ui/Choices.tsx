import type { JSX } from "preact";
import { Button } from "./Button.tsx";

interface Props<T> {
  readonly label: string;
  readonly options: readonly T[];
  readonly value: T | undefined;
  readonly name: (option: T) => string;
  readonly onChoose: (option: T) => void;
}

/** A few options side by side, of which one is on. */
export function Choices<T>({ label, options, value, name, onChoose }: Props<T>): JSX.Element {
  return (
    <fieldset class="choices" aria-label={label}>
      {options.map((option) => (
        <Button key={option} pressed={option === value} onPress={() => onChoose(option)}>
          {name(option)}
        </Button>
      ))}
    </fieldset>
  );
}
