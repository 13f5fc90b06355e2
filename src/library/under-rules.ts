import type { Peg } from "../puzzle/position.ts";
import type { RulesId } from "../puzzle/rule-sets.ts";

type Absent<Rules extends RulesId> = "four-pegs" extends Rules ? never : "D";

/**
 * A type without what cannot occur under these rules: a fourth peg, or a forbidden hop. So code that names no
 * rules need handle neither.
 */
export type Under<T, Rules extends RulesId> = T extends Peg
  ? Exclude<T, Absent<Rules>>
  : T extends { readonly code: "forbidden" }
    ? [Rules] extends ["classic" | "four-pegs"]
      ? never
      : T
    : T extends object
      ? { [Key in keyof T as Exclude<Key, Absent<Rules>>]: Under<T[Key], Rules> }
      : T;
