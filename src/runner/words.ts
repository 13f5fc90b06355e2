/** How a language writes the values that are not written alike in all. */
export interface Words {
  readonly null: string;
  readonly true: string;
  readonly false: string;
  /** What makes a node of a tree. */
  readonly node: string;
  /** A set, where `…` stands for its items. */
  readonly set: string;
  readonly emptySet: string;
  /** What follows a long whole number. */
  readonly long: string;
}
