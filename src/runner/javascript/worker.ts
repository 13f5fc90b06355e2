import { serveEngine } from "../worker-loop.ts";
import { bootQuickJs } from "./engine.ts";

serveEngine((files) => bootQuickJs(files["quickjs.wasm"] as ArrayBuffer));
