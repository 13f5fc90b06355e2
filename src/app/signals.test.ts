import { expect, test, vi } from "vitest";
import { computed, effect, signal } from "./signals.ts";

test("an effect runs again only when a value that it last read is another", () => {
  const [isOpen, count, unread] = [signal(true), signal(1), signal(0)];
  const isOdd = computed(() => count.value % 2 === 1);
  const seen = [];
  effect(() => seen.push(isOpen.value ? `${isOdd.value} ${unread.peek()}` : "closed"));
  count.value = 3;
  unread.value = 1;
  count.value = 4;
  isOpen.value = false;
  count.value = 5;
  isOpen.value = true;
  expect(seen).toEqual(["true 0", "false 1", "closed", "true 1"]);
});

test("a computed value is worked out when it is asked for, once for each change", () => {
  const count = signal(1);
  const work = vi.fn(() => [count.value]);
  const listed = computed(work);
  count.value = 2;
  expect(work).not.toHaveBeenCalled();
  expect(listed.value).toBe(listed.peek());
  count.value = 3;
  expect([listed.value, work.mock.calls.length]).toEqual([[3], 2]);
});

test("a computed value that failed is tried again", () => {
  const text = signal("1");
  const parsed = computed(() => JSON.parse(text.value));
  expect(parsed.value).toBe(1);
  text.value = "{";
  for (const _ of [1, 2]) expect(() => parsed.value).toThrow();
  text.value = "2";
  expect(parsed.value).toBe(2);
});

test("a computed value may set a signal, as a damaged save does when it is read", () => {
  const [text, trouble] = [signal("fine"), signal(false)];
  const loaded = computed(() => {
    if (text.value !== "fine") trouble.value = true;
    return text.value;
  });
  const seen = [];
  effect(() => seen.push([loaded.value, trouble.value]));
  text.value = "damaged";
  expect(seen.pop()).toEqual(["damaged", true]);
});
