import { expect, test } from "vitest";
import { afterAction, forClass } from "./goes.ts";
import { askOf, lessonAfterClick, newLesson, stepOf } from "./lesson.ts";
import { PLAN } from "./plan.ts";

function clickedThrough() {
  const all = [];
  for (let lesson = newLesson(0); lesson; lesson = lessonAfterClick(lesson, 1)) all.push(lesson);
  return all;
}

test("the heading follows the board", () => {
  const asks = (id) =>
    clickedThrough()
      .filter((lesson) => stepOf(lesson).id === id)
      .map(askOf)
      .join(" ");
  expect(asks("rules")).toBe("whyNot whyNot volunteer");
  expect(asks("elephant")).toBe(`fridge${" free elephant bundleBack twice".repeat(2)}`);
  expect(asks("bundle")).toBe("bundleAway seen seen seen seen elephant bundleBack cost");
  expect(asks("count")).toBe("reckon predict reckon predict reckon rule");
  for (const { id, ask } of PLAN) expect(asks(id).split(" ")).toContain(ask);
});

test("the question stays while a child's bundle is in the elephant's way", () => {
  const lesson = lessonAfterClick(newLesson(3), 1);
  const sentTo = (to) =>
    askOf({ ...lesson, goes: afterAction(lesson.goes, forClass("three-steps"), { type: "bundle", to }) });
  expect([sentTo("C"), sentTo("B")]).toEqual(["free", "elephant"]);
});

test("a lesson goes on in the same way after it was kept as text", () => {
  const all = clickedThrough();
  const kept = all.map((lesson) => lessonAfterClick(JSON.parse(JSON.stringify(lesson)), 1));
  expect(kept).toEqual([...all.slice(1), undefined]);
});
