/** The errors that beginners meet most, under one name in every language. */
export type ErrorKind =
  | "not-imported"
  | "unknown-name"
  | "used-too-early"
  | "tabs"
  | "block-missing"
  | "indentation"
  | "colon"
  | "unclosed"
  | "unmatched"
  | "open-text"
  | "one-equals"
  | "old-print"
  | "outside-function"
  | "declared-twice"
  | "stray-character"
  | "unexpected"
  | "too-few-arguments"
  | "too-many-arguments"
  | "text-for-number"
  | "no-value"
  | "not-a-number"
  | "unpacking"
  | "bad-value"
  | "input-ended"
  | "empty-list"
  | "index"
  | "key"
  | "attribute"
  | "not-a-function"
  | "constant"
  | "by-zero"
  | "semicolon"
  | "no-include"
  | "no-namespace"
  | "undeclared"
  | "never-defined"
  | "defined-twice"
  | "other-declaration"
  | "wrong-arguments"
  | "wrong-type"
  | "is-cpp"
  | "no-header"
  | "name-taken"
  | "not-assignable"
  | "null-pointer"
  | "bad-pointer"
  | "array-index"
  | "no-return"
  | "large-locals";

/** How a language words them. The first pattern that matches counts, and its group is the name concerned. */
export type ErrorPatterns = Readonly<Partial<Record<ErrorKind, RegExp>>>;

export interface KnownError {
  readonly kind: ErrorKind;
  readonly name: string;
}

export function knownError(message: string, patterns: ErrorPatterns): KnownError | undefined {
  for (const [kind, pattern] of Object.entries(patterns)) {
    const found = pattern.exec(message);
    if (found) return { kind: kind as ErrorKind, name: found.slice(1).find(Boolean) ?? "" };
  }
  return undefined;
}
