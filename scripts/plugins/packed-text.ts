import { deflateRawSync } from "node:zlib";
import { type Literal, parse } from "acorn";
import { simple } from "acorn-walk";
import type { Plugin } from "vite";

const HOLDS_SCRIPT = /\?worker&inline|virtual:(?:element|viewer)/;

/** The one file carries whole scripts as text. Deflated, they take half the room. */
export function packedText(): Plugin {
  return {
    name: "packed-text",
    enforce: "post",
    transform(code, id) {
      if (!HOLDS_SCRIPT.test(id)) return undefined;
      const literals: Literal[] = [];
      simple(parse(code, { ecmaVersion: "latest", sourceType: "module" }), {
        Literal: (node) => literals.push(node),
      });
      const { start, end, value } = literals.reduce((one, other) =>
        one.end - one.start > other.end - other.start ? one : other,
      );
      const packed = deflateRawSync(String(value), { level: 9 }).toString("base64");
      return `import { inflateSync, strFromU8, strToU8 } from "fflate";
${code.slice(0, start)}strFromU8(inflateSync(strToU8(atob("${packed}"), true)))${code.slice(end)}`;
    },
  };
}
