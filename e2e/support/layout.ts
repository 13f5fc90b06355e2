/** What is out of view, clipped, too small to touch or covered, among the things that must not be. */
async function faults() {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const tabs = document.querySelector("nav").getBoundingClientRect();
  const bottom = tabs.top > innerHeight / 2 ? tabs.top : innerHeight;
  const found = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  const controls = "main :is(button, select, input, a.button, .message p), .tools button, nav a";
  for (const element of document.querySelectorAll(controls)) {
    const box = element.getBoundingClientRect();
    const name = element.ariaLabel ?? element.textContent;
    if (box.width === 0 || element.closest(".outline")) continue;
    if (element.scrollHeight > element.clientHeight + 2 || element.scrollWidth > element.clientWidth + 2)
      found.push(`${name}: clipped`);
    if (element.tagName !== "P" && Math.min(box.width, box.height) < 43.5) found.push(`${name}: small`);
    // The rest of a page may need scrolling to; a stage never does.
    if (!element.closest(".stage, .watch .viewer-stage, .tools")) continue;
    if (box.left < 0 || box.top < 0 || box.right > innerWidth + 1 || box.bottom > bottom + 1)
      found.push(`${name}: out of view`);
    if (!element.contains(document.elementFromPoint(box.x + box.width / 2, box.bottom - 4)))
      found.push(`${name}: covered`);
  }
  return found;
}

export const layoutFaults = (page) => page.evaluate(faults);
