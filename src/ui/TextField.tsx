import "./labelled.css";
import type { JSX } from "preact";
import { classes } from "./classes.ts";

interface Props {
  readonly label: string;
  readonly name: string;
  readonly value: string;
  readonly onType: (value: string) => void;
  /** With it, the field takes several lines. */
  readonly rows?: number;
  readonly maxLength?: number;
  readonly placeholder?: string;
  readonly isCode?: boolean;
}

/** A field under its name. */
export function TextField({ label, onType, isCode, ...attributes }: Props): JSX.Element {
  const field = {
    ...attributes,
    ...(isCode && ({ spellcheck: false, autocapitalize: "off", wrap: "off" } as const)),
    class: classes("field", isCode && "code"),
    "aria-label": label,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onType(currentTarget.value),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it has one of the two
    <label class="labelled">
      <span class="caption">{label}</span>
      {attributes.rows ? <textarea {...field} /> : <input {...field} />}
    </label>
  );
}
