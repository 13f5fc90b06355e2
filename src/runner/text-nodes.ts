/** Where an editor's syntax tree holds text that is not code. It is the language data `textNodes`. */
export interface TextNodes {
  /** By the node's name. The groups `open` and `close` are its delimiters, which are code. */
  readonly delimiters: Readonly<Record<string, RegExp>>;
  /** The node that is code again, inside a string. */
  readonly interpolation: string;
  readonly lineComment: string;
}
