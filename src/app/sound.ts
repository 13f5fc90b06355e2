import { settingsSlot } from "./settings.ts";
import { load } from "./storage.ts";

const TUNES = {
  lift: [587],
  move: [392],
  wrong: [220, 196],
  win: [523, 659, 784, 1047],
} as const;

const NOTE_SECONDS = 0.11;
let context: AudioContext | undefined;

function awakeContext(): AudioContext {
  // A screen lock on iOS leaves it "interrupted", which a resume does not always end.
  if (context?.state !== "running" && context?.state !== "suspended") {
    context?.close().catch(() => {});
    context = new AudioContext();
  }
  if (context.state !== "running") context.resume().catch(() => {});
  return context;
}

/** Soft sine notes, made on the spot so that there is no file to load. */
export function sound(name: keyof typeof TUNES): void {
  if (!load(settingsSlot).sound || !window.AudioContext) return;
  const audio = awakeContext();
  for (const [index, frequency] of TUNES[name].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.12, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  }
}
