/** Puts elements on someone's page, and gathers their events in `window.events`. */
export async function embed(page, html) {
  await page.setContent(
    `<!doctype html><html lang="en"><title>Blog</title><main><h1>Post</h1>${html}</main>`,
  );
  await page.addScriptTag({ path: "dist/hanoi-tower.js" });
  await page.evaluate(() => {
    window.events = [];
    for (const type of ["hanoi-move", "hanoi-solved"])
      addEventListener(type, ({ detail }) => window.events.push({ type, ...detail }));
  });
  return page.locator("hanoi-tower").all();
}
