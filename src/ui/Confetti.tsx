import "./confetti.css";
import type { JSX } from "preact";
import { usePreferences } from "./preferences.ts";

const PIECES = Array.from({ length: 30 }, (_, index) => ({
  left: `${(index * 37) % 100}%`,
  background: `var(--disk-${(index % 10) + 1})`,
  animationDelay: `${(index * 53) % 700}ms`,
}));

export function Confetti(): JSX.Element | null {
  if (usePreferences().reduceMotion) return null;
  return (
    <div class="confetti">
      {PIECES.map((style) => (
        <i key={style.left} style={style} />
      ))}
    </div>
  );
}
