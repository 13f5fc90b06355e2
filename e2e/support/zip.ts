import { crc32, deflateRawSync } from "node:zlib";

/** Little-endian numbers, each given with its width in bytes. */
function numbers(...fields) {
  return Buffer.concat(
    fields.map(([value, width]) => {
      const bytes = Buffer.alloc(width);
      bytes.writeUIntLE(value, 0, width);
      return bytes;
    }),
  );
}

/** The extra field in which WinRAR and Info-ZIP repeat a name in UTF-8. */
export const unicodePath = (raw, name) =>
  Buffer.concat([
    numbers([0x7075, 2], [5 + Buffer.byteLength(name), 2], [1, 1], [crc32(raw), 4]),
    Buffer.from(name),
  ]);

/**
 * A zip written field by field, so that it can hold what libraries refuse to write.
 * An entry is `[name, content, fields]`. A name given as bytes is written as it is, with no flag for UTF-8.
 */
export function zipOf(entries) {
  const [files, directory] = [[], []];
  let offset = 0;
  for (const [given, content = "x", fields = {}] of Array.isArray(entries)
    ? entries
    : Object.entries(entries)) {
    const [name, bytes] = [Buffer.from(given), Buffer.from(content)];
    const {
      flags = typeof given === "string" ? 0x800 : 0,
      method = bytes.length > 20 ? 8 : 0,
      packed = method === 8 ? deflateRawSync(bytes) : bytes,
      crc = crc32(bytes),
      size = bytes.length,
      extra = Buffer.alloc(0),
      mode = 0,
    } = fields;
    const shared = Buffer.concat([
      numbers([20, 2], [flags, 2], [method, 2], [0x210000, 4], [crc, 4]),
      numbers([packed.length, 4], [size, 4], [name.length, 2], [extra.length, 2]),
    ]);
    const file = Buffer.concat([numbers([0x04034b50, 4]), shared, name, extra, packed]);
    const place = numbers([0, 6], [mode * 0x10000, 4], [offset, 4]);
    files.push(file);
    directory.push(
      Buffer.concat([numbers([0x02014b50, 4], [mode ? 0x314 : 20, 2]), shared, place, name, extra]),
    );
    offset += file.length;
  }
  const list = Buffer.concat(directory);
  const count = [files.length, 2];
  const end = numbers([0x06054b50, 4], [0, 4], count, count, [list.length, 4], [offset, 4], [0, 2]);
  return Buffer.concat([...files, list, end]);
}
