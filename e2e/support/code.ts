import { button, expect, press } from "./app.ts";
import { CORRECT } from "./programs.ts";

export const result = (page) => page.locator("[data-verdict]");
export const editor = (page) => page.getByRole("textbox", { name: "Program" });
export const picker = (page) => page.getByRole("combobox", { name: "Task" });
export const stack = (page) => page.getByRole("list", { name: "Call stack" }).getByRole("listitem");
export const printed = (page) => page.getByRole("region", { name: "Printed" });
export const calls = (page) => page.locator("[data-call]");
export const present = (page) => page.locator("[data-call][aria-current]");

export async function run(page, code) {
  if (code !== undefined) await editor(page).fill(code);
  await press(page, "Run");
  await expect(page.locator("[data-verdict]:not([data-old])")).toBeVisible({ timeout: 90_000 });
}

export async function expectVerdict(page, verdict, ...words) {
  expect.soft(await result(page).getAttribute("data-verdict"), await result(page).innerText()).toBe(verdict);
  for (const part of words) expect.soft(await result(page).innerText()).toContain(part);
}

/** Runs a right Hanoi program in the language of the address. */
export async function expectPass(page) {
  await run(page, CORRECT[/mode=(\w+)/.exec(page.url())[1]].provided);
  await expectVerdict(page, "optimal");
}

/** A run would have begun by the end of the second frame, long before its verdict shows. */
export async function expectUnrun(page) {
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done)))),
  );
  expect(await result(page).or(button(page, "Stop")).count(), "runs that have begun").toBe(0);
}

/** Typing in the editor starts the engine, except in a browser that saves data. It takes a page or a context. */
export const saveData = (scope) =>
  scope.addInitScript(() => Object.defineProperty(navigator.connection, "saveData", { value: true }));
