import { expect, test } from "vitest";
import { browser } from "../../e2e/support/storage.ts";
import { Count, plainSlot } from "./schema.ts";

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

test("a value that did not fit is stored by the next write that does, unless it was forgotten", () => {
  const { tab, room } = browser({}, { full: true });
  const [store, other, erased] = [tab(), { ...slot, name: "other" }, { ...slot, name: "erased" }];
  for (const one of [slot, erased]) store.update(one, increase);
  store.forget("erased");
  expect(store.unsaved("count")).toBe("full");
  room.left = Infinity;
  store.update(other, increase);
  expect([store.unsaved("count"), tab().read(slot), tab().read(erased)]).toEqual([undefined, 1, 0]);
});

test("a tab takes back its own write that crossed an erase, and no other", () => {
  const { tab } = browser();
  const [late, early, eraser] = [tab(), tab(), tab()];
  early.update(slot, increase);
  early.forget("count", Date.now() + 1);
  expect(eraser.read(slot)).toBe(1);
  early.update(slot, increase);
  late.update(slot, increase);
  early.forget("count", 1);
  expect(eraser.read(slot)).toBe(3);
  late.forget("count", 1);
  expect(eraser.read(slot)).toBe(0);
});
