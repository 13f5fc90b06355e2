import { Minus, Plus } from "lucide";
import type { JSX } from "preact";
import { type BadSize, checkDisks, type DiskRange, typedNumber } from "../puzzle/puzzle.ts";
import { Button } from "./Button.tsx";
import { NumberField } from "./NumberField.tsx";
import { useText } from "./preferences.ts";
import { uiText } from "./text.ts";

interface Props {
  readonly disks: number;
  readonly range: DiskRange;
  readonly onChoose: (disks: number) => void;
  readonly onError: (error: BadSize) => void;
}

export function SizePicker({ disks, range, onChoose, onError }: Props): JSX.Element {
  const text = useText(uiText);

  function commit(typed: string): void {
    const size = checkDisks(typedNumber(typed), range);
    if (!size.ok) onError(size.error);
    else if (size.value !== disks) onChoose(size.value);
  }

  return (
    <div class="row size-picker">
      <Button
        icon={Minus}
        label={text.fewer}
        disabled={disks <= range.min}
        onPress={() => onChoose(disks - 1)}
      />
      <div class="size">
        <NumberField label={text.size} value={String(disks)} digits={2} onCommit={commit} />
        <span>{text.sizeUnit(disks)}</span>
      </div>
      <Button
        icon={Plus}
        label={text.more}
        disabled={disks >= range.max}
        onPress={() => onChoose(disks + 1)}
      />
    </div>
  );
}
