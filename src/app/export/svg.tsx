import "./pictures.css";
import { type ComponentChildren, render } from "preact";

/** A drawing that has not been given its colours yet. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly title: string;
  readonly content: ComponentChildren;
}

const LOOKS = [
  ...[
    "fill",
    "fill-opacity",
    "stroke",
    "stroke-opacity",
    "stroke-width",
    "stroke-linecap",
    "stroke-dasharray",
  ],
  ...["font-family", "font-size", "font-weight", "text-anchor"],
];

/** Editors and word processors know no style sheets, variables or `rgba()`, so each look becomes an attribute. */
function flatten(element: Element, inherited: Readonly<Record<string, string>>): void {
  if (element.hasAttribute("data-own-colours")) return void element.removeAttribute("data-own-colours");
  const style = getComputedStyle(element);
  const looks = Object.fromEntries(
    LOOKS.map((name) => [name, style.getPropertyValue(name).replace(/px/g, "")]),
  );
  for (const paint of ["fill", "stroke"]) {
    const [, colour, opacity] = /^rgba\((.*), ([\d.]+)\)$/.exec(looks[paint] as string) ?? [];
    if (opacity) Object.assign(looks, { [paint]: `rgb(${colour})`, [`${paint}-opacity`]: opacity });
  }
  for (const child of element.children) flatten(child, looks);
  for (const [name, value] of Object.entries(looks))
    if (value === inherited[name]) element.removeAttribute(name);
    else element.setAttribute(name, value);
  element.removeAttribute("class");
  if (element.tagName === "svg") element.setAttribute("overflow", "visible");
}

/** A file that stands alone, in the light theme's colours on white. */
export function svgOf({ width, height, title, content }: Picture): string {
  const studio = Object.assign(document.createElement("div"), {
    className: "hanoi-frame studio",
    hidden: true,
  });
  document.body.append(studio);
  try {
    render(
      <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`} role="img">
        <title>{title}</title>
        <rect width={width} height={height} fill="#fff" />
        {content}
      </svg>,
      studio,
    );
    const svg = studio.firstElementChild as Element;
    flatten(svg, {});
    // A program's text may hold characters that XML cannot.
    return new XMLSerializer().serializeToString(svg).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd");
  } finally {
    render(null, studio);
    studio.remove();
  }
}

/** Browsers refuse a larger canvas. */
const [LONGEST_SIDE, MOST_PIXELS] = [16_000, 16_000_000];

export async function canvasOf(picture: Picture, wanted: number): Promise<HTMLCanvasElement> {
  const { width, height } = picture;
  const scale = Math.min(
    wanted,
    LONGEST_SIDE / Math.max(width, height),
    Math.sqrt(MOST_PIXELS / width / height),
  );
  const image = new Image();
  await new Promise((resolve, reject) =>
    Object.assign(image, {
      onload: resolve,
      onerror: reject,
      src: `data:image/svg+xml,${encodeURIComponent(svgOf(picture))}`,
    }),
  );
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.round(width * scale),
    height: Math.round(height * scale),
  });
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export async function pngOf(picture: Picture, scale = 2): Promise<Blob> {
  const canvas = await canvasOf(picture, scale);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new RangeError("canvas")))),
  );
}
