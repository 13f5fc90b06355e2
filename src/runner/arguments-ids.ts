interface Known {
  readonly which: number;
  readonly self: number | undefined;
  readonly values: readonly string[];
  readonly id: number;
  /** An earlier one with the same checksum. */
  readonly other: Known | undefined;
}

/** Gives equal calls one number. They are found by a checksum, which takes half the time of joining their texts. */
export class ArgumentsIds {
  private readonly known = new Map<number, Known>();
  private count = 0;

  /** From 1 up, and negative where a value is cut, so that equal texts prove nothing. */
  of(which: number, self: number | undefined, values: readonly string[]): number {
    let checksum = which + 31 * (self ?? 0);
    for (const value of values)
      for (let at = 0; at <= value.length; at++)
        checksum = Math.imul(checksum ^ (at < value.length ? value.charCodeAt(at) : 0), 0x01000193);
    // A smaller number is a quicker key.
    checksum >>= 2;
    const other = this.known.get(checksum);
    for (let one = other; one; one = one.other)
      if (one.which === which && one.self === self && areEqual(one.values, values)) return one.id;
    const id = ++this.count * (values.some((value) => value.includes("…")) ? -1 : 1);
    this.known.set(checksum, { which, self, values, id, other });
    return id;
  }
}

const areEqual = (one: readonly string[], other: readonly string[]): boolean =>
  one.length === other.length && one.every((value, at) => value === other[at]);
