export interface Piece {
  readonly kind: "text" | "span" | "block";
  readonly text: string;
}

const CODE = /^ *```[^`\n]*\n([\s\S]*?)\n? *``` *$\n?|`([^`\n]+)`/gm;

/** A statement's only markup: code between backticks, and blocks between lines of three. */
export function piecesOf(statement: string): Piece[] {
  const kinds = ["text", "block", "span"] as const;
  return statement
    .replace(/\r\n?/g, "\n")
    .split(CODE)
    .flatMap((text, index) => (text ? { kind: kinds[index % kinds.length] as Piece["kind"], text } : []));
}
