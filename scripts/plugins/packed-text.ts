import { deflateRawSync } from "node:zlib";
import type { Plugin } from "vite";

const HOLDS_SCRIPT = /\?worker&inline|virtual:(?:element|viewer)/;

/** The one file carries whole scripts as text. Deflated, they take half the room. */
export function packedText(): Plugin {
  return {
    name: "packed-text",
    enforce: "post",
    transform(code, id) {
      if (!HOLDS_SCRIPT.test(id)) return undefined;
      const [literal = ""] = (code.match(/"(?:[^"\\]+|\\.)*"/g) ?? []).sort(
        (one, other) => other.length - one.length,
      );
      const packed = deflateRawSync(JSON.parse(literal), { level: 9 }).toString("base64");
      const unpacked = `strFromU8(inflateSync(strToU8(atob("${packed}"), true)))`;
      return `import { inflateSync, strFromU8, strToU8 } from "fflate";\n${code.replace(literal, () => unpacked)}`;
    },
  };
}
