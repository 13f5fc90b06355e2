import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { checked, count, fields, flag, listOf, oneOf, optional, text } from "./checks.ts";
import { Count } from "./schema.ts";

const check = fields({
  moves: count,
  names: optional(listOf(text)),
  help: optional(oneOf(["none", "hint"]), "none"),
  done: optional(flag),
});
const schema = v.object({
  moves: Count,
  names: v.optional(v.array(v.string())),
  help: v.optional(v.picklist(["none", "hint"]), "none"),
  done: v.optional(v.boolean()),
});

test("the checks take and refuse what valibot does, and give the same data", () => {
  const wrong = fc.oneof(fc.constantFrom(-1, 0.5, 2 ** 53, "1", null, [1], {}), fc.jsonValue());
  const mostly = (right) => fc.oneof({ arbitrary: right, weight: 4 }, wrong);
  const near = fc.record(
    {
      moves: mostly(fc.nat()),
      names: mostly(fc.array(fc.string())),
      help: mostly(fc.constant("hint")),
      done: mostly(fc.boolean()),
      other: fc.nat(),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(mostly(near), (data) => {
      const { success, output } = v.safeParse(schema, data);
      expect(checked(check, data)).toStrictEqual(success ? output : undefined);
    }),
    { numRuns: 500 },
  );
});
