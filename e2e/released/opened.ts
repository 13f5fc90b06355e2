/** What a link has opened, in the terms that the docs promise. */
export const opened = (page) =>
  page.evaluate(() => {
    const all = (selector, read) => [...document.querySelectorAll(`main ${selector}`)].map(read);
    const { hash } = location;
    const facts = {
      lang: document.documentElement.lang,
      screen: document.querySelector("nav [aria-current]")?.textContent,
      mode: all("a[aria-current]", (tab) => new URLSearchParams(tab.hash.split("?")[1]).get("mode")),
      boards: all("[data-board]", ({ dataset }) => [dataset.position, dataset.goal].join(" ").trim()),
      moves: all("[data-moves]", ({ dataset }) => dataset.moves),
      task: /code|class/.test(hash) ? all("select", (menu) => menu.value).slice(0, 1) : [],
      // A starter's words may change. A link's own program may not.
      program: hash.includes("program=") ? all(".cm-line", (line) => line.textContent) : [],
      input: all("#answers", (field) => field.value),
      verdicts: all("[data-verdict]", ({ dataset }) => dataset.verdict),
      sheet: all(".paper", (paper) => paper.textContent),
      pictures: all(".paper [data-picture]", ({ dataset }) => dataset.picture),
      title: hash.includes("learn") ? all("h2", (title) => title.textContent) : [],
    };
    return Object.fromEntries(Object.entries(facts).filter(([, value]) => value?.length !== 0));
  });
