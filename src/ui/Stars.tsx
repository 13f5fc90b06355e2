import "./stars.css";
import { Star } from "lucide";
import type { JSX } from "preact";
import { Icon } from "./Icon.tsx";
import { useText } from "./preferences.ts";
import { uiText } from "./text.ts";

export function Stars({ stars }: { readonly stars: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={useText(uiText).stars(stars)}>
      {[1, 2, 3].map((star) => (
        <Icon of={Star} key={star} class={star <= stars ? "earned" : ""} />
      ))}
    </span>
  );
}
