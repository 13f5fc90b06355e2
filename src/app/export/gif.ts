import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { canvasOf, type Picture } from "./svg.tsx";

const WIDEST = 1200;
/** The palette's last place stands for "as in the frame before", which keeps the file small. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

export interface Frame {
  readonly ms: number;
  readonly draw: () => Picture;
}

/** Hears how far the work is, from 0 to 1, and throws if it is no longer wanted. */
export type Progress = (part: number) => void;

async function pixelsOf({ draw }: Frame): Promise<ImageData> {
  const picture = draw();
  const canvas = await canvasOf(picture, Math.min(1, WIDEST / picture.width));
  return (canvas.getContext("2d") as CanvasRenderingContext2D).getImageData(
    0,
    0,
    canvas.width,
    canvas.height,
  );
}

/** A looping GIF of frames of one size. */
export async function gifOf(
  frames: readonly Frame[],
  onProgress: Progress,
): Promise<Uint8Array<ArrayBuffer>> {
  const samples = await Promise.all(
    [0, 0.5, 1].map((part) => pixelsOf(frames[Math.round(part * (frames.length - 1))] as Frame)),
  );
  const { width, height, data } = samples[0] as ImageData;
  const together = new Uint8ClampedArray(data.length * samples.length);
  samples.forEach((sample, index) => {
    together.set(sample.data, index * data.length);
  });
  // Quantizing averages its colours, and a background that is nearly white would show on a page.
  const colours = [
    [255, 255, 255],
    ...quantize(together, UNCHANGED - 1).filter((colour) => Math.min(...colour) < 248),
  ];
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, index) => colours[index] ?? [0, 0, 0]);

  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [index, frame] of frames.entries()) {
    onProgress(index / frames.length);
    const [now, last] = [applyPalette((await pixelsOf(frame)).data, colours), before];
    gif.writeFrame(
      last ? now.map((colour, at) => (colour === last[at] ? UNCHANGED : colour)) : now,
      width,
      height,
      {
        palette: last ? undefined : palette,
        delay: frame.ms,
        transparent: last !== undefined,
        transparentIndex: UNCHANGED,
        dispose: KEEP_FRAME,
      },
    );
    before = now;
  }
  gif.finish();
  return gif.bytes();
}
