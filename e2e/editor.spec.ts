import { button, expect, expectAccessible, press, test } from "./support/app.ts";
import { editor, result, run } from "./support/code.ts";

test("Enter follows a pasted program's tabs, and one press mends what is marked", async ({ page }) => {
  const line = (number) => page.locator(".cm-line").nth(number - 1);
  const marks = page.locator(".stray");
  await page.goto("#/code?mode=javascript");
  await editor(page).fill("function f() {\n\treturn;\n}\nfunction g() {");
  await page.keyboard.press("Enter");
  expect(await line(5).textContent()).toBe("\t");
  await expect(button(page, /Mend/)).toBeHidden();

  const box = await page.locator(".cm-editor").boundingBox();
  await editor(page).fill("\u00a0\u00a0console.log(“你好，世界”)； // 好。");
  await expect(marks).toHaveText(["\u00a0\u00a0", "“", "”", "；"]);
  expect(await page.locator(".cm-editor").boundingBox()).toEqual(box);
  await run(page);
  await expect(result(page)).toContainText("One press of Mend");
  await expectAccessible(page);

  await press(page, "Mend 4 places");
  expect(await line(1).textContent()).toBe('  console.log("你好，世界"); // 好。');
  await expect(button(page, /Mend/)).toBeHidden();
  await expect(result(page)).not.toContainText("One press of Mend");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(marks).toHaveCount(4);
});
