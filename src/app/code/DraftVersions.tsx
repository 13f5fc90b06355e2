import type { JSX } from "preact";
import type { Slot } from "../../storage/slot.ts";
import { Versions } from "../versions/Versions.tsx";

const PREVIEWED = 2000;

const preview = (text = ""): JSX.Element => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
  <pre tabIndex={0}>{text.length > PREVIEWED ? `${text.slice(0, PREVIEWED)}…` : text}</pre>
);

export const DraftVersions = (props: {
  readonly slot: Slot<string | undefined>;
  readonly onOpen?: () => void;
}): JSX.Element => <Versions {...props} preview={preview} />;
