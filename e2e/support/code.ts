import { expect, press } from "./app.ts";
import { CORRECT } from "./programs.ts";

export const result = (page) => page.locator("[data-verdict]");
export const editor = (page) => page.getByRole("textbox", { name: "Program" });
export const stack = (page) => page.getByRole("list", { name: "Call stack" }).getByRole("listitem");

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
