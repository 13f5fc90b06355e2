const decoder = new TextDecoder();

/** Reads the numbers and names that WebAssembly and DWARF are made of. */
export class Reader {
  constructor(
    readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.at++] as number;
  }

  /** Little-endian. */
  fixed(length: number): number {
    let value = 0;
    for (let place = 0; place < length; place++) value += this.byte() * 256 ** place;
    return value;
  }

  /** LEB128. */
  unsigned(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (!(byte & 128)) return value;
    }
  }

  signed(): number {
    const start = this.at;
    const value = this.unsigned();
    return (this.bytes[this.at - 1] as number) & 64 ? value - 128 ** (this.at - start) : value;
  }

  take(length: number): Uint8Array {
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  name(): string {
    return decoder.decode(this.take(this.unsigned()));
  }

  /** A text that ends in a zero. */
  text(): string {
    const text = decoder.decode(this.take(this.bytes.indexOf(0, this.at) - this.at));
    this.at++;
    return text;
  }

  list<T>(read: () => T): T[] {
    return Array.from({ length: this.unsigned() }, read);
  }
}

export function unsigned(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >>> 7)];
}

/** For 32 bits. */
export function signed(value: number): number[] {
  const [low, rest] = [value & 127, value >> 7];
  return rest === (low & 64 ? -1 : 0) ? [low] : [low | 128, ...signed(rest)];
}

export function joined(parts: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const all = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    all.set(part, at);
    at += part.length;
  }
  return all;
}
