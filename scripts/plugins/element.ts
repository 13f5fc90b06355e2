import type { Plugin } from "vite";
import { loneScript } from "./lone-script.ts";

const MODULE = "virtual:element";

/** One script serves a <script src> tag, an import and the app's embed snippet alike. */
export async function elementScript(target: string[]): Promise<string> {
  const output = await loneScript("src/element/index.ts", "HanoiTower", ["preact", "lucide"], target);
  // A plain script takes its page's encoding, which may not be UTF-8.
  return output[0].code.replace(
    /[\u0080-\uffff]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Gives the app the element's script as text, so that the one-file copy can hand it out too. */
export function element(target: string[]): Plugin {
  return {
    name: "element",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: async (id) =>
      id === `\0${MODULE}` ? `export default ${JSON.stringify(await elementScript(target))};` : undefined,
  };
}
