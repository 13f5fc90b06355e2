import { build, type Plugin, type Rolldown } from "vite";
import { bannerOf } from "./licences.ts";

const MODULE = "virtual:viewer";

async function viewerScript(target: string[]): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: "warn",
    build: {
      write: false,
      target,
      lib: { entry: "src/app/run-page/main.tsx", formats: ["iife"], name: "viewer", cssFileName: "viewer" },
      rolldownOptions: { output: { postBanner: bannerOf(["preact", "lucide", "d3-hierarchy", "fflate"]) } },
    },
  });
  const [{ output }] = built as [Rolldown.RolldownOutput];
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
