import type { Plugin } from "vite";
import { loneScript } from "./lone-script.ts";

const MODULE = "virtual:viewer";

async function viewerScript(target: string[]): Promise<string> {
  const output = await loneScript(
    "src/app/run-page/main.tsx",
    "viewer",
    ["preact", "lucide", "d3-hierarchy", "fflate"],
    target,
  );
  const styles = output.flatMap((file) => (file.type === "asset" ? [String(file.source)] : [])).join("");
  return `document.head.appendChild(document.createElement("style")).textContent=${JSON.stringify(styles)};${output[0].code}`;
}

/** Gives the app, as text, the script that shows a saved run. */
export function viewer(target: string[]): Plugin {
  return {
    name: "viewer",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: async (id) =>
      id === `\0${MODULE}` ? `export default ${JSON.stringify(await viewerScript(target))};` : undefined,
  };
}
