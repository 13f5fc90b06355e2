import { build, type Rolldown } from "vite";
import { bannerOf } from "./licences.ts";
import { PLAIN_JSX } from "./plain-jsx.ts";

/** Bundles a script that travels by itself, with the licences of the packages in it. Any styles come after it. */
export async function loneScript(
  entry: string,
  name: string,
  packages: readonly string[],
  target: string[],
): Promise<Rolldown.RolldownOutput["output"]> {
  const built = await build({
    configFile: false,
    logLevel: "warn",
    oxc: PLAIN_JSX,
    resolve: { alias: { "./extras-on-demand.ts": "./extras.ts" } },
    build: {
      write: false,
      target,
      lib: { entry, formats: ["iife"], name, cssFileName: name },
      rolldownOptions: { output: { postBanner: bannerOf(packages) } },
    },
  });
  return (built as [Rolldown.RolldownOutput])[0].output;
}
