import "./prose.css";
import type { JSX } from "preact";
import { piecesOf } from "./prose.ts";

export const Prose = ({ text }: { readonly text: string }): JSX.Element => (
  <p class="prose">
    {piecesOf(text).map(({ kind, text: part }, index) =>
      kind === "text" ? (
        part
      ) : (
        <code key={index} class={kind}>
          {part}
        </code>
      ),
    )}
  </p>
);
