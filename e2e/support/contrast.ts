/** WCAG's ratio between two colours, each as red, green and blue from 0 to 255. */
export function contrast(one, other) {
  const linear = (part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  const [dark, light] = [one, other]
    .map((colour) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => sum + weight * linear(colour[at] / 255), 0),
    )
    .sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

/** Each number on a disk as it is drawn: its size, and its colour and its disk's after any fading into the page. */
function drawnNumbers() {
  const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
  const paper = channels(getComputedStyle(document.documentElement).backgroundColor);
  return [...document.querySelectorAll(".disk text")].flatMap((text) => {
    if (text.getBoundingClientRect().width === 0) return [];
    let opacity = 1;
    for (let part = text; part; part = part.parentElement) opacity *= getComputedStyle(part).opacity;
    const [ink, disk] = [text, text.parentElement.querySelector("rect[fill]")].map((part) => {
      const { fill, fillOpacity } = getComputedStyle(part);
      return channels(fill).map((value, at) => paper[at] + (value - paper[at]) * opacity * fillOpacity);
    });
    const size = Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
    return { number: text.textContent, ink, disk, size };
  });
}

export const diskNumbers = async (page) =>
  (await page.evaluate(drawnNumbers)).map(({ number, ink, disk, size }) => ({
    number,
    size,
    contrast: contrast(ink, disk),
  }));

export const faintNumbers = async (page) => (await diskNumbers(page)).filter((one) => !(one.contrast >= 4.5));
