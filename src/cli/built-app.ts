import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Refusal } from "./refusal.ts";

/** The path of the built app's folder, or of a file in it. */
export function builtApp(file = ""): string {
  const path = join(dirname(fileURLToPath(import.meta.url)), "../app", file);
  if (!existsSync(path)) throw new Refusal("the app is not built. Run `npm run build` first.");
  return path;
}
