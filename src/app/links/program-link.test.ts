import { createHash } from "node:crypto";
import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { pack, unpack } from "./program-link.ts";

const CODE = "def f(n):\r\n\treturn n  # 递归 🗼\n";

test("any program comes back as it was, from a text that needs no escapes", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (code) => {
      const packed = pack(code);
      expect([unpack(packed), encodeURIComponent(packed)]).toEqual([{ ok: true, value: code }, packed]);
    }),
  );
});

test("a link that was handed out still opens", () => {
  expect(unpack("10.snfcrr.S0lNU0jTyNO04uXiLEotKS3KU8hTUFBWeNkw6eneSQof5k_fwwUAz")).toEqual({
    ok: true,
    value: CODE,
  });
});

test("a link that is cut or changed gives its own program or none", () => {
  const packed = pack(CODE);
  for (let at = 0; at < packed.length; at++) {
    expect(unpack(packed.slice(0, at))).toEqual({ ok: false, error: "damaged" });
    expect(unpack(`${packed.slice(0, at)}7${packed.slice(at + 1)}`).value ?? CODE).toBe(CODE);
  }
});

test("what is too long is neither packed nor unpacked", () => {
  const noise = createHash("shake128", { outputLength: 30_000 }).digest("base64");
  expect([pack(noise), pack("x".repeat(100_001))]).toEqual([undefined, undefined]);
  expect(unpack("x".repeat(30_001)).error).toBe("too-long");

  const swollen = deflateRawSync(Buffer.alloc(2e7)).toString("base64url");
  expect(unpack(`${(2e7).toString(36)}.0.${swollen}z`).error).toBe("too-long");
  expect(unpack(`9.0.${swollen}z`).error).toBe("damaged");
});
