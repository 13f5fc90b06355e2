import "./tick.css";
import type { JSX } from "preact";

interface Props {
  readonly label: string;
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
}

export const Tick = ({ label, isOn, onChange }: Props): JSX.Element => (
  <label class="switch">
    {label}
    <input type="checkbox" checked={isOn} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
  </label>
);
