import type { IconNode } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { classes } from "./classes.ts";
import { Icon } from "./Icon.tsx";

interface Props {
  readonly onPress: () => void;
  readonly icon?: IconNode;
  /** The name of a button that shows no words, or too few. */
  readonly label?: string;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  /** It acts as the finger lifts. The mouse events that would follow only delay the paint. */
  readonly eager?: boolean;
  readonly class?: string;
  readonly lang?: string;
  readonly children?: ComponentChildren;
}

export function Button(props: Props): JSX.Element {
  const { icon: shape, label, children, disabled } = props;
  const pressedByTouch = useRef(false);
  // Building an icon costs more than the rest of the button, so it is kept.
  const icon = useMemo(() => shape && <Icon of={shape} />, [shape]);
  const press = (): void => {
    if (!disabled) props.onPress();
  };

  // Browsers send no click while two fingers are down, so a second finger presses on its own.
  function onPointerUp(event: PointerEvent): void {
    if (event.pointerType !== "touch" || (event.isPrimary && !props.eager) || event.defaultPrevented) return;
    pressedByTouch.current = true;
    press();
  }

  return (
    <button
      type="button"
      class={classes("button", props.primary && "primary", !children && "icon-only", props.class)}
      lang={props.lang}
      title={label}
      aria-label={label}
      aria-pressed={props.pressed}
      // `disabled` would drop the keyboard's focus when Undo reaches the start.
      aria-disabled={disabled || undefined}
      onPointerDown={() => {
        pressedByTouch.current = false;
      }}
      onPointerUp={onPointerUp}
      onTouchEnd={props.eager ? (event) => event.cancelable && event.preventDefault() : undefined}
      onClick={(event) => (event.detail === 0 || !pressedByTouch.current) && press()}
    >
      {icon}
      {children}
    </button>
  );
}
