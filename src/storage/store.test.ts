import { expect, test } from "vitest";
import { browser } from "../../e2e/support/storage.ts";
import { Count, plainSlot } from "./slot.ts";

const slot = plainSlot("count", Count, 0, Math.max);
const KEY = "hanoi-lab:count";
const increase = (count) => count + 1;

test("an update starts from what another tab has stored", () => {
  const { tab, items } = browser();
  const [one, two] = [tab(), tab()];
  for (const store of [one, two, one]) store.update(slot, increase);
  expect([two.read(slot), items.get(KEY)]).toEqual([3, '{"version":1,"data":3}']);
});

test.each([
  ["{oops", "damaged"],
  ['{"version":1,"data":-1}', "damaged"],
  ['{"version":2,"data":{}}', "newer"],
])("%s is set aside as %s, beside earlier copies", (text, trouble) => {
  const { tab, items, troubles } = browser({ [KEY]: text, "hanoi-lab:aside:count:1": "older" });
  expect(tab().update(slot, increase)).toBe(1);
  expect(troubles).toEqual([trouble]);
  expect([1, 2].map((copy) => items.get(`hanoi-lab:aside:count:${copy}`))).toEqual(["older", text]);
});

test("full storage keeps the value in memory and leaves unreadable data alone", () => {
  const { tab, items, troubles } = browser({ [KEY]: "{oops" }, { full: true });
  const store = tab();
  store.update(slot, increase);
  store.update(slot, increase);
  expect(store.read(slot)).toBe(2);
  expect([...items]).toEqual([[KEY, "{oops"]]);
  expect(troubles).toContain("full");
});
